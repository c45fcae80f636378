package tilerace.server;

import java.util.List;
import java.util.stream.Stream;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.context.properties.source.ConfigurationPropertyState;
import org.springframework.context.annotation.Condition;
import org.springframework.context.annotation.ConditionContext;
import org.springframework.core.env.Environment;
import org.springframework.core.type.AnnotatedTypeMetadata;

/** The options that take effect only with {@link Actuator}, whether an argument, a variable or a file gives them. */
final class ActuatorOptions {
    private static final List<ConfigurationPropertyName> GROUPS = Stream.of(
                    "management", "spring.ssl", "spring.jmx", "spring.application.admin")
            .map(ConfigurationPropertyName::of)
            .toList();

    private ActuatorOptions() {}

    static boolean givenIn(Environment environment) {
        for (ConfigurationPropertySource source : ConfigurationPropertySources.get(environment)) {
            if (GROUPS.stream()
                    .map(source::containsDescendantOf)
                    .anyMatch(ConfigurationPropertyState.PRESENT::equals)) {
                return true;
            }
        }
        return environment.containsProperty("tilerace.metrics-port");
    }

    static final class Given implements Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata bean) {
            return givenIn(context.getEnvironment());
        }
    }

    static final class Absent implements Condition {
        @Override
        public boolean matches(ConditionContext context, AnnotatedTypeMetadata bean) {
            return !givenIn(context.getEnvironment());
        }
    }
}
