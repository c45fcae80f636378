package tilerace.words;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.charset.Charset;
import org.junit.jupiter.api.Test;

class ShortListTest {
    @Test
    void aKoreanWindowsListTooShortToRecogniseIsToldToBeSavedAsUtf8() {
        byte[] saved = "#\r\napple,사과\r\nschool,학교\r\nharvest,수확".getBytes(Charset.forName("MS949"));

        assertThatThrownBy(() -> RoomList.read(saved, null)).hasMessageContainingAll("Line 2", "UTF-8");
    }
}
