package tilerace.server;

import java.util.Map;
import org.springframework.context.annotation.Conditional;
import org.springframework.http.HttpStatus;
import org.springframework.http.MediaType;
import org.springframework.http.ResponseEntity;
import org.springframework.web.bind.annotation.GetMapping;
import org.springframework.web.bind.annotation.RestController;
import tilerace.store.Database;

/** Answers as the actuator's health endpoint does, on a server that has not loaded the {@link Actuator}. */
@RestController
@Conditional(ActuatorOptions.Absent.class)
record HealthController(Database database) {

    @GetMapping(
            path = "/actuator/health",
            produces = {
                "application/vnd.spring-boot.actuator.v3+json",
                "application/vnd.spring-boot.actuator.v2+json",
                MediaType.APPLICATION_JSON_VALUE
            })
    ResponseEntity<Map<String, String>> health() {
        return database.healthy()
                ? ResponseEntity.ok(Map.of("status", "UP"))
                : ResponseEntity.status(HttpStatus.SERVICE_UNAVAILABLE).body(Map.of("status", "DOWN"));
    }
}
