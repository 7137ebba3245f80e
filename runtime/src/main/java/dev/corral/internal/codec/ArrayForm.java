package dev.corral.internal.codec;

import java.lang.reflect.Array;

/** An array as {@code [length, element...]}. The number arrays that tend to be large are not boxed. */
record ArrayForm(Class<?> type, Form element) implements Form {
    @Override
    public void write(Object array, Writing out) {
        if (array.getClass() != type) {
            throw Refusal.unexpectedClass(array, type);
        }
        int length = Array.getLength(array);
        out.json.writeStartArray().writeNumber(length);
        int i = 0;
        try {
            for (; i < length; i++) {
                writeElement(array, i, out);
            }
        } catch (RuntimeException e) {
            throw Refusal.of(e).within(array, "[" + i + "]");
        }
        out.json.writeEndArray();
    }

    private void writeElement(Object array, int i, Writing out) {
        if (array instanceof Object[] objects) {
            out.value(element, objects[i]);
        } else if (array instanceof int[] ints) {
            out.json.writeNumber(ints[i]);
        } else if (array instanceof long[] longs) {
            out.json.writeNumber(longs[i]);
        } else if (array instanceof double[] doubles) {
            out.json.writeNumber(doubles[i]);
        } else if (array instanceof float[] floats) {
            out.json.writeNumber(floats[i]);
        } else {
            element.write(Array.get(array, i), out);
        }
    }

    @Override
    public Object read(Reading in) {
        in.startArray();
        int length = in.nextLength();
        Object array = Array.newInstance(type.getComponentType(), length);
        for (int i = 0; i < length; i++) {
            readElement(array, i, in);
        }
        in.endArray();
        return array;
    }

    private void readElement(Object array, int i, Reading in) {
        if (array instanceof Object[] objects) {
            objects[i] = in.next(element);
        } else if (array instanceof int[] ints) {
            ints[i] = in.nextInt();
        } else if (array instanceof long[] longs) {
            longs[i] = in.nextLong();
        } else if (array instanceof double[] doubles) {
            in.json.nextToken();
            doubles[i] = Scalars.readDouble(in);
        } else if (array instanceof float[] floats) {
            in.json.nextToken();
            floats[i] = Scalars.readFloat(in);
        } else {
            Array.set(array, i, in.next(element));
        }
    }
}
