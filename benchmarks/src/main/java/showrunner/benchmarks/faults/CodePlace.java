package showrunner.benchmarks.faults;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jf.dexlib2.iface.ClassDef;
import org.jf.dexlib2.iface.Method;
import org.jf.dexlib2.iface.MethodImplementation;
import org.jf.dexlib2.iface.instruction.FiveRegisterInstruction;
import org.jf.dexlib2.iface.instruction.Instruction;
import org.jf.dexlib2.iface.instruction.ReferenceInstruction;
import org.jf.dexlib2.iface.instruction.RegisterRangeInstruction;
import org.jf.dexlib2.iface.reference.MethodReference;

/** One instruction of one method. */
record CodePlace(ClassDef owner, Method method, List<Instruction> code, int at) {
    static Stream<CodePlace> allIn(ClassDef owner) {
        var methods = new ArrayList<Method>();
        owner.getMethods().forEach(methods::add);
        return methods.stream().flatMap(method -> {
            MethodImplementation body = method.getImplementation();
            var code = new ArrayList<Instruction>();
            if (body != null) {
                body.getInstructions().forEach(code::add);
            }
            return IntStream.range(0, code.size()).mapToObj(at -> new CodePlace(owner, method, code, at));
        });
    }

    Instruction instruction() {
        return code.get(at);
    }

    /** It and what follows it in the method, up to that many instructions. */
    Stream<CodePlace> onwards(int most) {
        return IntStream.range(at, Math.min(code.size(), at + most))
                .mapToObj(later -> new CodePlace(owner, method, code, later));
    }

    /** The method that it calls, as in smali; empty if it is no call. */
    String called() {
        return instruction() instanceof ReferenceInstruction call
                        && call.getReference() instanceof MethodReference target
                ? target.toString()
                : "";
    }

    /** The registers that a call passes, the receiver first. */
    List<Integer> arguments() {
        if (instruction() instanceof RegisterRangeInstruction range) {
            return IntStream.range(0, range.getRegisterCount())
                    .mapToObj(offset -> range.getStartRegister() + offset)
                    .toList();
        }
        var call = (FiveRegisterInstruction) instruction();
        return List.of(
                        call.getRegisterC(),
                        call.getRegisterD(),
                        call.getRegisterE(),
                        call.getRegisterF(),
                        call.getRegisterG())
                .subList(0, call.getRegisterCount());
    }
}
