package firstfail;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The snapshot's source files by class name. The first folder that has a class wins. */
final class Sources {
    private static final Pattern PACKAGE = Pattern.compile("(?m)^\\s*package\\s+([\\w.]+)\\s*;");

    private final Map<String, Source> byClass = new TreeMap<>();
    private final Map<String, List<Source>> byPackage = new TreeMap<>();
    private final String encoding;

    Sources(Plan plan) throws IOException {
        encoding = plan.one("encoding");
        for (String placed : plan.all("testSource")) {
            String[] parts = placed.split("=", 2);
            add(parts[0], new File(parts[1]), Source.Role.TEST);
        }
        for (String root : plan.all("mainRoot")) walk(new File(root), "", Source.Role.MAIN);
        for (String folder : plan.all("generatedFolder")) addByPackage(new File(folder));
        for (String root : plan.all("testRoot")) walk(new File(root), "", Source.Role.TEST);
        for (String root : plan.all("spareRoot")) walk(new File(root), "", Source.Role.SPARE);
    }

    static String packageOf(String className) {
        return className.substring(0, Math.max(0, className.lastIndexOf('.')));
    }

    Source get(String className) {
        return byClass.get(className);
    }

    Collection<Source> all() {
        return byClass.values();
    }

    List<Source> inPackage(String name) {
        List<Source> sources = byPackage.get(name);
        return sources == null ? Collections.<Source>emptyList() : sources;
    }

    /** The file beside `user` that declares this class as a second one, where javac does not look for it. */
    Source declaring(String simpleName, Source user) throws IOException {
        Pattern declaration = Pattern.compile(
                "(?m)^(?:\\w+ )*(?:class|interface|enum|record) " + Pattern.quote(simpleName) + "\\b");
        for (Source source : inPackage(packageOf(user.className))) {
            if (declaration.matcher(source.getCharContent(true)).find()) return source;
        }
        return null;
    }

    private void walk(File folder, String prefix, Source.Role role) {
        String[] names = folder.list();
        if (names == null) return;
        for (String name : names) {
            File file = new File(folder, name);
            if (name.endsWith(".java") && !name.equals("module-info.java")) {
                add(prefix + name.substring(0, name.length() - ".java".length()), file, role);
            } else if (name.indexOf('.') < 0) {
                walk(file, prefix + name + ".", role);
            }
        }
    }

    /** Each generator has a layout of its own, so only a file's text tells its class. */
    private void addByPackage(File file) throws IOException {
        File[] children = file.listFiles();
        if (children != null) {
            for (File child : children) addByPackage(child);
        } else if (file.getName().endsWith(".java")) {
            Matcher declared = PACKAGE.matcher(new String(Files.readAllBytes(file.toPath()), "ISO-8859-1"));
            String prefix = declared.find() ? declared.group(1) + "." : "";
            add(prefix + file.getName().replace(".java", ""), file, Source.Role.MAIN);
        }
    }

    private void add(String className, File file, Source.Role role) {
        if (byClass.containsKey(className)) return;
        Source source = new Source(className, file, role, encoding);
        byClass.put(className, source);
        String name = packageOf(className);
        if (!byPackage.containsKey(name)) byPackage.put(name, new ArrayList<Source>());
        byPackage.get(name).add(source);
    }
}
