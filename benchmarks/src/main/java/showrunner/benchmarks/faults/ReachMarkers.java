package showrunner.benchmarks.faults;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jf.dexlib2.AccessFlags;
import org.jf.dexlib2.Opcode;
import org.jf.dexlib2.builder.MethodImplementationBuilder;
import org.jf.dexlib2.builder.instruction.BuilderInstruction10x;
import org.jf.dexlib2.builder.instruction.BuilderInstruction11n;
import org.jf.dexlib2.builder.instruction.BuilderInstruction21c;
import org.jf.dexlib2.builder.instruction.BuilderInstruction21t;
import org.jf.dexlib2.builder.instruction.BuilderInstruction35c;
import org.jf.dexlib2.iface.ClassDef;
import org.jf.dexlib2.iface.Field;
import org.jf.dexlib2.iface.Method;
import org.jf.dexlib2.immutable.ImmutableClassDef;
import org.jf.dexlib2.immutable.ImmutableField;
import org.jf.dexlib2.immutable.ImmutableMethod;
import org.jf.dexlib2.immutable.reference.ImmutableMethodReference;
import org.jf.dexlib2.immutable.reference.ImmutableStringReference;

/** Finds out which faults lie on a story's path: the app logs a line when it first comes to the place of each. */
public record ReachMarkers(List<PlantedFault> faults) {
    private static final String TYPE = "Lreach/Markers;";
    private static final String STRING = "Ljava/lang/String;";
    private static final int PUBLIC_STATIC = AccessFlags.PUBLIC.getValue() | AccessFlags.STATIC.getValue();
    private static final Pattern LINE = Pattern.compile("I/reached(\\d+): .*");

    /** A dex file of the marked classes. */
    public byte[] dex(ApkCode code) {
        List<Method> markers =
                IntStream.range(0, faults.size()).mapToObj(ReachMarkers::marker).toList();
        var types = new ArrayList<ClassDef>(code.changed(faults, (fault, body) -> {
            Method marker = markers.get(faults.indexOf(fault));
            // Put after the instruction and then swapped with it, so that jumps to the instruction come to the marker.
            body.addInstruction(
                    fault.at() + 1, new BuilderInstruction35c(Opcode.INVOKE_STATIC, 0, 0, 0, 0, 0, 0, marker));
            body.swapInstructions(fault.at(), fault.at() + 1);
        }));
        List<Field> flags =
                IntStream.range(0, faults.size()).mapToObj(ReachMarkers::flag).toList();
        types.add(new ImmutableClassDef(
                TYPE, AccessFlags.PUBLIC.getValue(), "Ljava/lang/Object;", null, null, null, flags, markers));
        return ApkCode.dex(types);
    }

    /** The fault whose place this line of the app's log announces. */
    public Optional<PlantedFault> announcedBy(String line) {
        Matcher marker = LINE.matcher(line);
        return marker.matches() ? Optional.of(faults.get(Integer.parseInt(marker.group(1)))) : Optional.empty();
    }

    private static Field flag(int number) {
        return new ImmutableField(TYPE, "reached" + number, "Z", PUBLIC_STATIC, null, null, null);
    }

    private static Method marker(int number) {
        Field flag = flag(number);
        var log = new ImmutableMethodReference("Landroid/util/Log;", "i", List.of(STRING, STRING), "I");
        var body = new MethodImplementationBuilder(1);
        body.addInstruction(new BuilderInstruction21c(Opcode.SGET_BOOLEAN, 0, flag));
        body.addInstruction(new BuilderInstruction21t(Opcode.IF_NEZ, 0, body.getLabel("end")));
        body.addInstruction(new BuilderInstruction11n(Opcode.CONST_4, 0, 1));
        body.addInstruction(new BuilderInstruction21c(Opcode.SPUT_BOOLEAN, 0, flag));
        body.addInstruction(
                new BuilderInstruction21c(Opcode.CONST_STRING, 0, new ImmutableStringReference(flag.getName())));
        body.addInstruction(new BuilderInstruction35c(Opcode.INVOKE_STATIC, 2, 0, 0, 0, 0, 0, log));
        body.addLabel("end");
        body.addInstruction(new BuilderInstruction10x(Opcode.RETURN_VOID));
        return new ImmutableMethod(
                TYPE, flag.getName(), null, "V", PUBLIC_STATIC, null, null, body.getMethodImplementation());
    }
}
