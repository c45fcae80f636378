package tilerace.migration;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tilerace.migration.Outages.Outage;

class OutagesTest {
    @Test
    void aRoomIsOwedTheOutagesSinceItsLastEvent() {
        Outages outages = new Outages(
                List.of(new Outage(100, 200), new Outage(300, 400), new Outage(500, 520), new Outage(700, 600)));

        assertThat(outages.timelineAt(350).downtime()).isEqualTo(-(50 + 20));
    }
}
