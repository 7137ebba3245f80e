package dev.corral.processor.read;

import dev.corral.processor.read.Template.Placeholder;
import dev.corral.processor.report.Message;
import dev.corral.processor.report.Rejection;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Parses the text of a template. It knows nothing of the method that the template stands on. */
public final class TemplateParser {
    /** {@code #id} where a value would start; {@code order#lines} is plain text. */
    private static final Pattern SPEL_VARIABLE = Pattern.compile("(?<![\\w}])#([A-Za-z_][\\w.]*)");

    /** What a template may hold depends on where it stands. */
    public enum Dialect {
        METHOD,
        /** Its text ends up between brackets, inside other keys. */
        TYPE,
        APP_KEY
    }

    private TemplateParser() {}

    public static Template parse(String source, Dialect dialect) throws Rejection {
        rejectOtherLanguages(source);
        List<String> texts = new ArrayList<>();
        List<Placeholder> placeholders = new ArrayList<>();
        int from = 0;
        for (int open = source.indexOf('{'); open >= 0; open = source.indexOf('{', from)) {
            String text = text(source, source.substring(from, open), dialect);
            String closing = source.startsWith("{{", open) ? "}}" : "}";
            int close = source.indexOf(closing, open);
            if (close < 0) {
                throw new Rejection(Message.UNBALANCED_BRACE, source);
            }
            from = close + closing.length();
            Placeholder placeholder =
                    placeholder(source.substring(open + closing.length(), close), closing.length() == 2);
            if (placeholder.hashTag()
                    && (dialect != Dialect.APP_KEY || placeholders.stream().anyMatch(Placeholder::hashTag))) {
                throw new Rejection(Message.HASH_TAG, placeholder);
            }
            if (text.isEmpty() && !placeholders.isEmpty()) {
                throw new Rejection(
                        Message.ADJACENT_PLACEHOLDERS, placeholders.get(placeholders.size() - 1), placeholder);
            }
            texts.add(text);
            placeholders.add(placeholder);
        }
        texts.add(text(source, source.substring(from), dialect));
        return new Template(texts, placeholders);
    }

    private static void rejectOtherLanguages(String source) throws Rejection {
        if (source.contains("${")) {
            throw new Rejection(Message.PROPERTY_PLACEHOLDER, source);
        }
        Matcher variable = SPEL_VARIABLE.matcher(source);
        if (variable.find()) {
            throw new Rejection(Message.EXPRESSION, source, "{" + variable.group(1) + "}");
        }
        if (source.startsWith("#{") || source.startsWith("T(") || (source.startsWith("'") && source.endsWith("'"))) {
            throw new Rejection(Message.EXPRESSION, source, "plain text without quotes, and {id} for a parameter");
        }
    }

    private static String text(String source, String text, Dialect dialect) throws Rejection {
        for (int i = 0; i < text.length(); ) {
            int c = text.codePointAt(i);
            i += Character.charCount(c);
            if (c == '}') {
                throw new Rejection(Message.UNBALANCED_BRACE, source);
            }
            if (!Message.isPrintable(c)) {
                throw new Rejection(Message.BAD_CHARACTER, String.format(Locale.ROOT, "U+%04X", c));
            }
            if (dialect == Dialect.TYPE && "()[]<>".indexOf(c) >= 0) {
                throw new Rejection(Message.BAD_CHARACTER, "'" + Character.toString(c) + "'");
            }
        }
        return text;
    }

    private static Placeholder placeholder(String inside, boolean hashTag) throws Rejection {
        int bar = inside.indexOf('|');
        List<String> path = Template.steps((bar < 0 ? inside : inside.substring(0, bar)).strip());
        String root = path.get(0);
        String rootName = root.startsWith("@")
                ? root.substring(1)
                : root.endsWith("()") ? root.substring(0, root.length() - 2) : root;
        boolean legal = SourceVersion.isIdentifier(rootName);
        for (String step : path.subList(1, path.size())) {
            legal &= SourceVersion.isIdentifier(step);
        }
        if (!legal) {
            throw new Rejection(Message.BAD_PLACEHOLDER, "{" + inside + "}");
        }
        if (bar >= 0 && !inside.substring(bar + 1).strip().equals("hash")) {
            throw new Rejection(Message.UNKNOWN_FILTER, "{" + inside + "}");
        }
        return new Placeholder(path, bar >= 0, hashTag);
    }
}
