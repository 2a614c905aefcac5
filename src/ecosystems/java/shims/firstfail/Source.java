package firstfail;

import java.io.File;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import javax.tools.SimpleJavaFileObject;

/** A source file, read as UTF-8 where it is that, and else in the project's encoding. */
final class Source extends SimpleJavaFileObject {
    enum Role {
        TEST,
        MAIN,
        /** Lies outside the tested modules, so a jar with the same class wins over it. */
        SPARE
    }

    final String className;
    final File file;
    final Role role;
    private final String encoding;
    private String replacement;

    Source(String className, File file, Role role, String encoding) {
        super(file.toURI(), Kind.SOURCE);
        this.className = className;
        this.file = file;
        this.role = role;
        this.encoding = encoding;
    }

    /** From now on javac reads this. The file stays as it is. */
    void replaceText(String text) {
        replacement = text;
    }

    @Override
    public String getCharContent(boolean ignoreEncodingErrors) throws IOException {
        if (replacement != null) return replacement;
        byte[] bytes = Files.readAllBytes(file.toPath());
        try {
            String text = StandardCharsets.UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
            return text.startsWith("\uFEFF") ? text.substring(1) : text;
        } catch (CharacterCodingException notUtf8) {
            return new String(bytes, encoding);
        }
    }
}
