package firstfail;

import java.io.File;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.ArrayList;
import java.util.List;

/** What to compile and run in one snapshot: lines of `key=value`, where a key may repeat. */
final class Plan {
    private final List<String> lines;

    Plan() throws IOException {
        this(System.getProperty("firstfail.plan"));
    }

    Plan(String path) throws IOException {
        lines = Files.readAllLines(Paths.get(path), StandardCharsets.UTF_8);
    }

    List<String> all(String key) {
        List<String> values = new ArrayList<>();
        for (String line : lines) {
            if (line.startsWith(key + "=")) values.add(line.substring(key.length() + 1));
        }
        return values;
    }

    String one(String key) {
        List<String> values = all(key);
        return values.isEmpty() ? null : values.get(0);
    }

    boolean cutsBrokenCode() {
        return one("cutsBrokenCode") != null;
    }

    File mainClasses() {
        return new File(one("work"), "classes");
    }

    File testClasses() {
        return new File(one("work"), "test-classes");
    }

    /** Holds the report line that says why this test class did not compile. */
    File compileErrorOf(String testClass) {
        return new File(one("work"), testClass + ".error");
    }

    /** The entries that are known beforehand, and those that a build tool has listed in a file since. */
    List<File> classPath() throws IOException {
        List<File> entries = new ArrayList<>();
        entries.add(testClasses());
        entries.add(mainClasses());
        for (String entry : all("path")) {
            if (!entry.startsWith("@")) {
                entries.add(new File(entry));
                continue;
            }
            for (String line : Files.readAllLines(Paths.get(entry.substring(1)), StandardCharsets.UTF_8)) {
                for (String listed : line.split(File.pathSeparator)) {
                    if (!listed.isEmpty() && !isRelease(listed)) entries.add(new File(listed));
                }
            }
        }
        return entries;
    }

    /** A published jar of the project itself could supply code that this commit does not have. */
    private boolean isRelease(String jar) {
        for (String folder : all("release")) {
            if (jar.replace(File.separatorChar, '/').contains(folder)) return true;
        }
        return false;
    }
}
