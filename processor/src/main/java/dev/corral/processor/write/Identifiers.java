package dev.corral.processor.write;

import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Pattern;
import javax.lang.model.SourceVersion;

/** Makes Java names from users' names, each different from the others in one scope. */
final class Identifiers {
    private static final Pattern WORD_BREAK = Pattern.compile("[^\\p{L}\\p{Nd}]+");

    /** A static method may not hide one of these. */
    private static final Set<String> OBJECT_METHODS =
            Set.of("clone", "equals", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait");

    private final Set<String> taken = new HashSet<>();

    String unique(String wanted) {
        String name = wanted;
        for (int number = 2; !taken.add(name); number++) {
            name = wanted + number;
        }
        return name;
    }

    /** {@code orderDetailLock} for {@code order.detail} or {@code ORDER_DETAIL} with the suffix {@code Lock}. */
    static String method(String name, String suffix) {
        StringBuilder camel = new StringBuilder();
        for (String word : WORD_BREAK.split(name, -1)) {
            if (word.isEmpty()) {
                continue;
            }
            String plain = word.equals(word.toUpperCase(Locale.ROOT)) ? word.toLowerCase(Locale.ROOT) : word;
            camel.append(
                    camel.isEmpty() ? Character.toLowerCase(plain.charAt(0)) + plain.substring(1) : capitalized(plain));
        }
        String method = legalStart(camel + suffix);
        return SourceVersion.isKeyword(method) || OBJECT_METHODS.contains(method) ? method + "Key" : method;
    }

    static String constant(String name) {
        return legalStart(WORD_BREAK.matcher(name).replaceAll("_").toUpperCase(Locale.ROOT));
    }

    static String capitalized(String word) {
        return Character.toUpperCase(word.charAt(0)) + word.substring(1);
    }

    private static String legalStart(String name) {
        return name.isEmpty() || Character.isDigit(name.charAt(0)) ? "_" + name : name;
    }
}
