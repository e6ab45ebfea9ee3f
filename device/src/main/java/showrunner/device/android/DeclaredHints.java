package showrunner.device.android;

import com.reandroid.arsc.chunk.TableBlock;
import com.reandroid.arsc.chunk.xml.ResXmlAttribute;
import com.reandroid.arsc.chunk.xml.ResXmlDocument;
import com.reandroid.arsc.chunk.xml.ResXmlElement;
import com.reandroid.arsc.model.ResourceEntry;
import com.reandroid.arsc.value.ValueType;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** The hints that an APK's layouts give to their fields, in every language of the app. */
public final class DeclaredHints {
    private static final int ID = 0x010100d0;
    private static final int HINT = 0x01010150;
    private static final int LARGEST_LAYOUT = 1 << 20;

    private final Set<String> all = new HashSet<>();
    private final Map<String, Set<String>> byId = new HashMap<>();

    private DeclaredHints() {}

    /** There are none for an app whose APK is not at hand, or has resources that cannot be read. */
    public static DeclaredHints in(AndroidApp app, Consumer<String> notes) {
        var hints = new DeclaredHints();
        Path apk = app.apk();
        if (apk != null) {
            try (var zip = new ZipFile(apk.toFile())) {
                hints.read(zip);
            } catch (IOException | RuntimeException e) {
                notes.accept("The layouts of " + apk + " cannot be read, so an empty field may be taken for a filled "
                        + "one. --device appium:URL tells them apart.");
            }
        }
        return hints;
    }

    public boolean contains(String text) {
        return all.contains(text);
    }

    /**
     * In the app's default language. Empty if fields with this id have different hints.
     *
     * @param id a full resource id
     */
    public Optional<String> of(String id) {
        Set<String> hints = byId.getOrDefault(id.substring(id.indexOf('/') + 1), Set.of());
        return hints.size() == 1 ? hints.stream().findFirst() : Optional.empty();
    }

    private void read(ZipFile zip) throws IOException {
        ZipEntry resources = zip.getEntry("resources.arsc");
        if (resources == null) {
            return;
        }
        TableBlock table;
        try (InputStream content = zip.getInputStream(resources)) {
            table = TableBlock.load(content);
        }
        // A shrunk APK has renamed its files, so only the table knows which are layouts.
        var layouts = new ArrayList<String>();
        table.getLocalResources("layout")
                .forEachRemaining(layout -> layout.getStringValues().forEachRemaining(layouts::add));
        for (ZipEntry file : layouts.stream()
                .distinct()
                .map(zip::getEntry)
                .filter(entry -> entry != null && entry.getSize() <= LARGEST_LAYOUT)
                .toList()) {
            try (InputStream content = zip.getInputStream(file)) {
                var layout = new ResXmlDocument();
                layout.readBytes(content);
                collect(layout.getDocumentElement(), table);
            }
        }
    }

    private void collect(ResXmlElement view, TableBlock table) {
        ResXmlAttribute hint = view.searchAttributeByResourceId(HINT);
        List<String> texts = hint == null ? List.of() : texts(hint, table);
        all.addAll(texts);
        ResXmlAttribute id = view.searchAttributeByResourceId(ID);
        ResourceEntry named = id == null ? null : table.getResource(id.getData());
        if (named != null && !texts.isEmpty()) {
            byId.computeIfAbsent(named.getName(), name -> new HashSet<>()).add(texts.get(0));
        }
        for (var children = view.getElements(); children.hasNext(); ) {
            collect((ResXmlElement) children.next(), table);
        }
    }

    /** That of the default language first. */
    private static List<String> texts(ResXmlAttribute hint, TableBlock table) {
        if (hint.getValueType() == ValueType.STRING) {
            return List.of(hint.getValueAsString());
        }
        // The library's own list cannot be streamed.
        return List.copyOf(table.resolveReference(hint.getData())).stream()
                .sorted(Comparator.comparing(entry -> !entry.getResConfig().isDefault()))
                .map(entry -> entry.getValueAsString())
                .filter(Objects::nonNull)
                .toList();
    }
}
