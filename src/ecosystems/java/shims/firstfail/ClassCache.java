package firstfail;

import java.io.File;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;

/** Production classes, shared by the snapshots whose production sources and libraries are the same byte for byte. */
final class ClassCache {
    private final File classes;
    private final File entry;

    ClassCache(Plan plan, Sources sources) throws IOException, NoSuchAlgorithmException {
        MessageDigest digest = MessageDigest.getInstance("SHA-256");
        add(digest, System.getProperty("java.home") + plan.all("level") + plan.all("option") + plan.one("encoding"));
        add(digest, "" + plan.cutsBrokenCode());
        for (Source source : sources.all()) {
            if (source.role == Source.Role.TEST) continue;
            add(digest, source.className + source.role);
            digest.update(Files.readAllBytes(source.file.toPath()));
        }
        for (File library : plan.classPath()) {
            if (!library.isFile()) continue;
            if (library.toPath().startsWith(plan.one("root"))) digest.update(Files.readAllBytes(library.toPath()));
            else add(digest, library.getPath());
        }
        classes = plan.mainClasses();
        entry = new File(plan.one("cache"), new BigInteger(1, digest.digest()).toString(16));
    }

    void restore() throws IOException {
        if (entry.exists()) copy(entry, classes);
    }

    void store() throws IOException {
        if (entry.exists()) return;
        entry.getParentFile().mkdirs();
        Path draft = Files.createTempDirectory(entry.getParentFile().toPath(), "draft");
        copy(classes, draft.toFile());
        // If another snapshot got there first, its entry is as good.
        draft.toFile().renameTo(entry);
    }

    private static void add(MessageDigest digest, String text) {
        digest.update((text + "\0").getBytes(StandardCharsets.UTF_8));
    }

    private static void copy(File from, File to) throws IOException {
        to.mkdirs();
        for (File file : from.listFiles()) {
            File copy = new File(to, file.getName());
            if (file.isDirectory()) copy(file, copy);
            else Files.copy(file.toPath(), copy.toPath());
        }
    }
}
