package firstfail;

import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.io.UnsupportedEncodingException;
import java.net.URLDecoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** One line of JSON for each event, written at once so that a hang or an exit loses nothing. */
public final class Report {
    private static final int LONGEST_MESSAGE = 4000;
    private static final int MAX_CAUSES = 8;
    private final File file;

    Report(File file) {
        this.file = file;
    }

    /** `row` tells the runs of a parameterized test apart, and is empty for any other. */
    public void finished(String className, String method, String row, Throwable failure) {
        String outcome = failure == null ? "\"passed\"" : "\"failed\",\"causes\":" + causesOf(failure);
        result(className, method, row, outcome);
    }

    public void skipped(String className, String method, String row) {
        result(className, method, row, "\"skipped\"");
    }

    /** A failure that belongs to no single test, such as one in the set-up of the class. */
    public void aborted(Throwable failure) {
        write("{\"event\":\"aborted\",\"causes\":" + causesOf(failure) + "}");
    }

    void compileError(Javac.CompileError error) {
        compileError(error.getMessage(), error.source == null ? "" : error.source.file.getPath(), error.line);
    }

    /** Called where BrokenCode made a cut. It ends the run, since code under test could catch any exception. */
    public static Error reachedBrokenCode(String message, String path, long line) {
        try {
            ofThisRun().compileError(URLDecoder.decode(message, "UTF-8"), URLDecoder.decode(path, "UTF-8"), line);
            return new AssertionError();
        } catch (UnsupportedEncodingException impossible) {
            return new AssertionError(impossible);
        } finally {
            Runtime.getRuntime().halt(1);
        }
    }

    static Report ofThisRun() {
        return new Report(new File(System.getProperty("firstfail.report")));
    }

    private void compileError(String message, String path, long line) {
        write("{\"event\":\"compile-error\",\"message\":" + quote(message) + ",\"file\":" + quote(path)
                + ",\"line\":" + line + "}");
    }

    private void result(String className, String method, String row, String outcome) {
        write("{\"event\":\"result\",\"class\":" + quote(className) + ",\"method\":" + quote(method)
                + ",\"row\":" + quote(row) + ",\"status\":" + outcome + "}");
    }

    private static String causesOf(Throwable failure) {
        List<String> causes = new ArrayList<>();
        for (Throwable cause = failure; cause != null && causes.size() < MAX_CAUSES; cause = cause.getCause()) {
            List<String> frames = new ArrayList<>();
            for (StackTraceElement frame : cause.getStackTrace()) {
                frames.add("[" + quote(frame.getClassName()) + "," + quote(frame.getFileName()) + ","
                        + frame.getLineNumber() + "]");
            }
            causes.add("{\"type\":" + quote(cause.getClass().getName()) + ",\"message\":" + quote(cause.getMessage())
                    + ",\"isAssertion\":" + (cause instanceof AssertionError) + ",\"frames\":" + frames + "}");
        }
        return causes.toString();
    }

    private static String quote(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (int index = 0; text != null && index < Math.min(text.length(), LONGEST_MESSAGE); index++) {
            char letter = text.charAt(index);
            boolean isPlain = letter >= ' ' && letter <= '~' && letter != '"' && letter != '\\';
            if (isPlain) json.append(letter);
            else json.append("\\u").append(Integer.toHexString(0x10000 | letter).substring(1));
        }
        return json.append('"').toString();
    }

    private synchronized void write(String line) {
        try (OutputStream out = new FileOutputStream(file, true)) {
            out.write((line + "\n").getBytes(StandardCharsets.US_ASCII));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
