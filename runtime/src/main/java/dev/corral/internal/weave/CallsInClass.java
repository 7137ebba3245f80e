package dev.corral.internal.weave;

import dev.corral.CorralSetupException;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.springframework.asm.ClassReader;
import org.springframework.asm.ClassVisitor;
import org.springframework.asm.Handle;
import org.springframework.asm.MethodVisitor;
import org.springframework.asm.Opcodes;
import org.springframework.asm.SpringAsmInfo;
import org.springframework.asm.Type;

/** The calls that a class's code makes to {@code super} and to its own methods, read from its class file. */
public final class CallsInClass {
    private final String internalName;
    private final Map<String, Instructions> bySignature = new HashMap<>();

    /** A generated class, which has no class file, counts as making no calls. */
    public CallsInClass(Class<?> type) {
        this.internalName = Type.getInternalName(type);
        try (InputStream file = type.getResourceAsStream("/" + internalName + ".class")) {
            if (file != null) {
                new ClassReader(file).accept(new Methods(), ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
            }
        } catch (IOException e) {
            throw new CorralSetupException("Corral cannot read " + type.getName() + ".", "Rebuild the application.", e);
        }
    }

    /** Whether any code of the class calls the method through {@code super}. */
    boolean callsSuper(Method method) {
        return bySignature.values().stream().anyMatch(code -> code.toSuper.contains(signature(method)));
    }

    /** Whether the caller does, itself or through the class's other methods, lambdas and inner classes. */
    boolean callsSuper(Method caller, Method method) {
        Set<String> seen = new HashSet<>(Set.of(signature(caller)));
        Deque<String> open = new ArrayDeque<>(seen);
        while (!open.isEmpty()) {
            Instructions code = bySignature.get(open.pop());
            if (code == null) {
                continue;
            }
            // An inner class, such as a closure of AspectJ's, has a file of its own and may call anything here.
            if (code.makesInnerClass ? callsSuper(method) : code.toSuper.contains(signature(method))) {
                return true;
            }
            code.toOwn.stream().filter(seen::add).forEach(open::push);
        }
        return false;
    }

    public boolean callsOwn(Method method) {
        return bySignature.values().stream().anyMatch(code -> code.toOwn.contains(signature(method)));
    }

    private static String signature(Method method) {
        return method.getName() + Type.getMethodDescriptor(method);
    }

    private final class Methods extends ClassVisitor {
        Methods() {
            super(SpringAsmInfo.ASM_VERSION);
        }

        @Override
        public @Nullable MethodVisitor visitMethod(
                int access, String name, String descriptor, String signature, String[] exceptions) {
            return (access & Opcodes.ACC_BRIDGE) == 0
                    ? bySignature.computeIfAbsent(name + descriptor, absent -> new Instructions())
                    : null;
        }
    }

    private final class Instructions extends MethodVisitor {
        final Set<String> toSuper = new HashSet<>();
        final Set<String> toOwn = new HashSet<>();
        boolean makesInnerClass;

        Instructions() {
            super(SpringAsmInfo.ASM_VERSION);
        }

        @Override
        public void visitMethodInsn(int opcode, String owner, String name, String descriptor, boolean onInterface) {
            note(opcode == Opcodes.INVOKESPECIAL, owner, name + descriptor);
        }

        @Override
        public void visitInvokeDynamicInsn(String name, String descriptor, Handle bootstrap, Object... arguments) {
            for (Object argument : arguments) {
                if (argument instanceof Handle reference) {
                    note(
                            reference.getTag() == Opcodes.H_INVOKESPECIAL,
                            reference.getOwner(),
                            reference.getName() + reference.getDesc());
                }
            }
        }

        private void note(boolean special, String owner, String signature) {
            if (owner.equals(internalName)) {
                toOwn.add(signature);
            } else if (owner.startsWith(internalName + "$") && signature.startsWith("<init>")) {
                makesInnerClass = true;
            } else if (special) {
                toSuper.add(signature);
            }
        }
    }
}
