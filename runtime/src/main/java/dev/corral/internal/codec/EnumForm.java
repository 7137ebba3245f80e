package dev.corral.internal.codec;

/** An enum constant as its ordinal. The fingerprint holds the constants' names, in order. */
final class EnumForm implements Form {
    private final Class<?> type;
    private final Object[] constants;

    EnumForm(Class<?> type) {
        this.type = type;
        this.constants = type.getEnumConstants();
    }

    @Override
    @SuppressWarnings("EnumOrdinal")
    public void write(Object value, Writing out) {
        if (!type.isInstance(value)) {
            throw Refusal.unexpectedClass(value, type);
        }
        out.json.writeNumber(((Enum<?>) value).ordinal());
    }

    @Override
    public Object read(Reading in) {
        return constants[in.json.getIntValue()];
    }
}
