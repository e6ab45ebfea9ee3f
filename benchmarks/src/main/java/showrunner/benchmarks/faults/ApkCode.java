package showrunner.benchmarks.faults;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jf.dexlib2.DexFileFactory;
import org.jf.dexlib2.Opcodes;
import org.jf.dexlib2.builder.MutableMethodImplementation;
import org.jf.dexlib2.iface.ClassDef;
import org.jf.dexlib2.iface.Method;
import org.jf.dexlib2.immutable.ImmutableClassDef;
import org.jf.dexlib2.immutable.ImmutableMethod;
import org.jf.dexlib2.writer.io.MemoryDataStore;
import org.jf.dexlib2.writer.pool.DexPool;

/** The classes of an APK. A change to them is a small dex file of the changed classes, to be put before the others. */
public final class ApkCode {
    private static final int API_LEVEL = 26;

    private final Map<String, ClassDef> classes = new TreeMap<>();

    public ApkCode(Path apk) {
        try {
            var files = DexFileFactory.loadDexContainer(apk.toFile(), Opcodes.forApi(API_LEVEL));
            for (String name : files.getDexEntryNames()) {
                var entry = files.getEntry(name);
                if (entry != null && name.matches("classes\\d*\\.dex")) {
                    entry.getDexFile().getClasses().forEach(type -> classes.putIfAbsent(type.getType(), type));
                }
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The binary names of the classes in the packages. */
    public List<String> types(List<String> packages) {
        return types().stream()
                .filter(type -> packages.stream().anyMatch(name -> type.startsWith(name + ".")))
                .toList();
    }

    /** Those of its libraries too. */
    public List<String> types() {
        return classes.keySet().stream()
                .map(type -> type.substring(1, type.length() - 1).replace('/', '.'))
                .toList();
    }

    /** Every fault that can be planted in the packages, which are written like "org.example". */
    public List<PlantedFault> faults(List<String> packages) {
        List<String> starts = packages.stream()
                .map(name -> "L" + name.replace('.', '/') + "/")
                .toList();
        return classes.values().stream()
                .filter(type -> starts.stream().anyMatch(type.getType()::startsWith))
                .flatMap(CodePlace::allIn)
                .flatMap(place -> Stream.of(FaultKind.values())
                        .filter(kind -> kind.rewrite().fits(place))
                        .map(kind -> new PlantedFault(kind, place.method().toString(), place.at())))
                .toList();
    }

    /** A dex file with the classes that the faults change. */
    public byte[] plant(PlantedFault... faults) {
        return dex(changed(
                List.of(faults), (planted, code) -> planted.kind().rewrite().apply(place(planted), code)));
    }

    /** The faults' classes, after the edit has been made for each fault, from the end of its method backwards. */
    List<ClassDef> changed(List<PlantedFault> faults, BiConsumer<PlantedFault, MutableMethodImplementation> edit) {
        var bodies = new HashMap<String, MutableMethodImplementation>();
        faults.stream().sorted((one, other) -> other.at() - one.at()).forEach(fault -> {
            var body = bodies.computeIfAbsent(
                    fault.method(),
                    name -> new MutableMethodImplementation(
                            place(fault).method().getImplementation()));
            edit.accept(fault, body);
        });
        return faults.stream()
                .map(PlantedFault::type)
                .distinct()
                .map(classes::get)
                .map(type -> withBodies(type, bodies))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    static byte[] dex(Collection<ClassDef> types) {
        var pool = new DexPool(Opcodes.forApi(API_LEVEL));
        types.forEach(pool::internClass);
        var file = new MemoryDataStore();
        try {
            pool.writeTo(file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.getData();
    }

    private CodePlace place(PlantedFault fault) {
        return Stream.ofNullable(classes.get(fault.type()))
                .flatMap(CodePlace::allIn)
                .filter(place ->
                        place.at() == fault.at() && place.method().toString().equals(fault.method()))
                .filter(fault.kind().rewrite()::fits)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException(
                        "This APK has no place for the fault \"" + fault + "\". Is it another build?"));
    }

    private static ClassDef withBodies(ClassDef type, Map<String, MutableMethodImplementation> bodies) {
        var methods = new ArrayList<Method>();
        for (Method method : type.getMethods()) {
            MutableMethodImplementation body = bodies.get(method.toString());
            methods.add(
                    body == null
                            ? method
                            : new ImmutableMethod(
                                    method.getDefiningClass(),
                                    method.getName(),
                                    method.getParameters(),
                                    method.getReturnType(),
                                    method.getAccessFlags(),
                                    method.getAnnotations(),
                                    method.getHiddenApiRestrictions(),
                                    body));
        }
        return new ImmutableClassDef(
                type.getType(),
                type.getAccessFlags(),
                type.getSuperclass(),
                type.getInterfaces(),
                type.getSourceFile(),
                type.getAnnotations(),
                type.getFields(),
                methods);
    }
}
