package tilerace.bench.servers;

import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The builds of Tilerace to measure.
 *
 * @param javaOptions for {@code current} alone, so that a profiler sees one server, and a flag can be compared
 * @param baseline another build, to measure beside it
 */
public record Jars(
        Path current, List<String> javaOptions, @Nullable Path baseline) {}
