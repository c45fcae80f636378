package tilerace.server;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.springframework.beans.factory.config.BeanFactoryPostProcessor;
import org.springframework.beans.factory.config.ConfigurableListableBeanFactory;
import org.springframework.boot.context.properties.ConfigurationProperties;
import org.springframework.boot.context.properties.bind.DataObjectPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertyName;
import org.springframework.boot.context.properties.source.ConfigurationPropertySource;
import org.springframework.boot.context.properties.source.ConfigurationPropertySources;
import org.springframework.boot.context.properties.source.IterableConfigurationPropertySource;
import org.springframework.core.env.Environment;
import org.springframework.core.env.PropertiesPropertySource;
import org.springframework.core.env.SystemEnvironmentPropertySource;
import org.springframework.stereotype.Component;

/** Stops the start at a misspelt option, before any data is opened. Spring would ignore it and use the default. */
@Component
final class OptionNames implements BeanFactoryPostProcessor {
    private static final ConfigurationPropertyName OURS = ConfigurationPropertyName.of("tilerace");
    private static final int LETTERS_PER_SLIP = 4;

    static final class Unknown extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Unknown(String given, String nearest) {
            super("There is no option " + given + ". Did you mean " + nearest + "?");
        }
    }

    @Override
    public void postProcessBeanFactory(ConfigurableListableBeanFactory beans) {
        Stream<Class<?>> records = Stream.of(beans.getBeanNamesForAnnotation(ConfigurationProperties.class))
                .map(bean -> requireNonNull(beans.getType(bean, false)));
        check(beans.getBean(Environment.class), records.filter(Class::isRecord).toList());
    }

    static void check(Environment environment, List<Class<?>> records) {
        List<String> known = records.stream().flatMap(OptionNames::optionsOf).toList();
        for (ConfigurationPropertySource source : ConfigurationPropertySources.get(environment)) {
            if (source instanceof IterableConfigurationPropertySource names) {
                Object origin = source.getUnderlyingSource();
                for (ConfigurationPropertyName name : names.filter(OURS::isAncestorOf)) {
                    if (origin instanceof SystemEnvironmentPropertySource) {
                        checkNearMiss(withoutIndex(name).toString(), known, OptionNames::asVariable);
                    } else if (origin instanceof PropertiesPropertySource) {
                        checkNearMiss(withoutIndex(name).toString(), known, property -> "-D" + property);
                    } else {
                        checkOption(withoutIndex(name), known);
                    }
                }
            }
        }
    }

    private static Stream<String> optionsOf(Class<?> record) {
        String prefix = record.getAnnotation(ConfigurationProperties.class).value();
        return Stream.of(record.getRecordComponents())
                .map(component -> prefix + "." + DataObjectPropertyName.toDashedForm(component.getName()));
    }

    private static ConfigurationPropertyName withoutIndex(ConfigurationPropertyName name) {
        return name.isNumericIndex(name.getNumberOfElements() - 1) ? name.getParent() : name;
    }

    private static void checkOption(ConfigurationPropertyName name, List<String> known) {
        if (known.stream().map(ConfigurationPropertyName::of).noneMatch(name::equals)) {
            throw new Unknown("--" + name, "--" + nearest(name.toString(), known));
        }
    }

    /** For variables and system properties, which Compose, Kubernetes and others also set under our prefix. */
    private static void checkNearMiss(String name, List<String> known, UnaryOperator<String> spelling) {
        String nearest = nearest(name, known);
        int slips = distance(letters(name), letters(nearest));
        if (slips > 0 && slips <= letters(nearest).length() / LETTERS_PER_SLIP) {
            throw new Unknown(spelling.apply(name), spelling.apply(nearest));
        }
    }

    /** An option is also found from its last part alone, as when "limits." was left out. */
    private static String nearest(String name, List<String> known) {
        return known.stream()
                .min(Comparator.comparingInt(option -> Math.min(
                        distance(letters(name), letters(option)), distance(lastPart(name), lastPart(option)) + 1)))
                .orElseThrow();
    }

    private static String letters(String name) {
        return name.substring(name.indexOf('.') + 1).replaceAll("[.-]", "");
    }

    private static String lastPart(String name) {
        return letters(name.substring(name.lastIndexOf('.') + 1));
    }

    private static String asVariable(String name) {
        return name.replace("-", "").replace('.', '_').toUpperCase(Locale.ROOT);
    }

    /** Levenshtein's: how many letters must be added, removed or replaced. */
    private static int distance(String one, String other) {
        int[] above = IntStream.rangeClosed(0, other.length()).toArray();
        for (int i = 0; i < one.length(); i++) {
            int[] row = new int[above.length];
            row[0] = i + 1;
            for (int j = 0; j < other.length(); j++) {
                int replaced = above[j] + (one.charAt(i) == other.charAt(j) ? 0 : 1);
                row[j + 1] = Math.min(replaced, Math.min(above[j + 1], row[j]) + 1);
            }
            above = row;
        }
        return above[other.length()];
    }
}
