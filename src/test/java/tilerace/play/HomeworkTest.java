package tilerace.play;

import org.junit.jupiter.api.Test;
import tilerace.testkit.TestServer;

class HomeworkTest {
    @Test
    void noRouteShowsAPupilAnothersNameOrMarks() {
        HomeworkCheck.across(TestServer.common(), TestServer.common());
    }
}
