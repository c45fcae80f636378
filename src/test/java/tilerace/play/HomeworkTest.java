package tilerace.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tilerace.testkit.TestServer;

class HomeworkTest {
    @Test
    void noRouteShowsAPupilAnothersNameOrMarksAndAnErasedNameIsNotStored() {
        TestServer server = TestServer.common();
        String code = HomeworkCheck.across(server, server);

        List<String> commits = server.sql()
                .sql("SELECT body FROM commits WHERE room = ?")
                .param(code)
                .query(String.class)
                .list();
        assertThat(String.join("", commits)).contains("Omar").doesNotContain("Lucía");
    }
}
