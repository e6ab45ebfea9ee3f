package showrunner.benchmarks.display;

import java.awt.Font;
import java.awt.FontFormatException;
import java.awt.Shape;
import java.awt.font.FontRenderContext;
import java.awt.font.TextAttribute;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.imageio.ImageIO;

/** The fonts, icons and photographs that the generator draws with, from Debian's packages. */
final class Supplies {
    private static final String PACKAGES =
            "fonts-noto-cjk fonts-roboto-unhinted fonts-open-sans fonts-lato fonts-liberation fonts-dejavu-core fonts-wqy-microhei"
                    + " fonts-material-design-icons-iconfont fonts-materialdesignicons-webfont fonts-font-awesome mate-backgrounds"
                    + " fonts-dancingscript fonts-lobster fonts-kaushanscript fonts-leckerli-one fonts-league-spartan fonts-comfortaa";
    private static final List<String> HEADING_FAMILIES = List.of(
            "opentype/dancingscript",
            "opentype/lobster",
            "opentype/kaushanscript",
            "truetype/leckerli-one",
            "opentype/league-spartan",
            "truetype/comfortaa");
    private static final Path SHARE = Path.of("/usr/share");
    private static final Pattern ICON =
            Pattern.compile("\\.(?:mdi-|fa-)?([a-z0-9_-]+):+before\\s*\\{\\s*content: \"\\\\(\\w+)\"");
    private static final Pattern BROKEN = Pattern.compile("broken_image|image_not_supported|hide_image|image-broken.*");
    private static final Pattern PICTURE = Pattern.compile(
            "image|picture-o|file-image(-o)?|panorama|crop_original|image-area|photo_size_select_actual");
    private static final Pattern NEAR_PICTURE =
            Pattern.compile(".*(image|photo|picture|panorama|collections|wallpaper|perm_media|satellite|burst).*");

    final List<Shape> icons = new ArrayList<>();
    final List<Shape> brokenPictureIcons = new ArrayList<>();
    final List<Shape> pictureIcons = new ArrayList<>();
    final List<BufferedImage> photographs = new ArrayList<>();
    final List<Font> headingFonts = new ArrayList<>();
    private final List<Font> usualFonts = new ArrayList<>();
    private final List<Font> otherFonts = new ArrayList<>();
    private final List<Font> wideRangeFonts = new ArrayList<>();

    Supplies() throws IOException {
        for (String weight : List.of("Regular", "Regular", "Regular", "Medium", "Medium", "Bold", "Light")) {
            usualFonts.add(font(
                    find("fonts/truetype/roboto", "Roboto-" + weight + ".ttf").get(0)));
        }
        usualFonts.add(
                font(find("fonts/truetype/roboto", "RobotoCondensed-Bold.ttf").get(0)));
        for (String family : List.of("roboto", "open-sans", "lato", "liberation", "dejavu")) {
            for (Path file : find("fonts/truetype/" + family, ".ttf")) {
                if (!file.toString().matches(".*(Hairline|Thin|Math|LightItalic).*")) {
                    otherFonts.add(font(file));
                }
            }
        }
        for (String family : HEADING_FAMILIES) {
            for (Path file : find("fonts/" + family, "tf")) {
                headingFonts.add(font(file));
            }
        }
        wideRangeFonts.add(font(find("fonts/truetype/wqy", "wqy-microhei.ttc").get(0)));
        for (String weight : List.of("Regular", "Regular", "Bold")) {
            wideRangeFonts.add(font(find("fonts/opentype/noto", "NotoSansCJK-" + weight + ".ttc")
                    .get(0)));
        }
        addIcons("material-design-icons-iconfont", "material-design-icons.css");
        addIcons("materialdesignicons-webfont", "materialdesignicons.css");
        addIcons("font-awesome", "font-awesome.css");
        for (Path file : find("backgrounds/mate/nature", ".jpg")) {
            photographs.add(ImageIO.read(file.toFile()));
        }
    }

    /** A font of the given size in pixels that can draw the text. */
    Font font(Dice dice, String text, double size) {
        Font font = dice.oneOf(dice.chance(0.65) ? usualFonts : otherFonts);
        Font sized = (font.canDisplayUpTo(text) < 0 ? font : dice.oneOf(wideRangeFonts)).deriveFont((float) size);
        // Tight or widely spaced letters are no fault.
        return dice.chance(0.15)
                ? sized.deriveFont(Map.of(TextAttribute.TRACKING, (float) dice.between(-0.045, 0.1)))
                : sized;
    }

    private void addIcons(String family, String styleSheet) throws IOException {
        Font font = font(find("fonts/truetype/" + family, ".ttf").get(0)).deriveFont(100f);
        Matcher icon = ICON.matcher(
                Files.readString(find("fonts-" + family, styleSheet).get(0)));
        while (icon.find()) {
            String glyph = Character.toString(Integer.parseInt(icon.group(2), 16));
            Shape shape = font.createGlyphVector(new FontRenderContext(null, true, true), glyph)
                    .getOutline();
            if (BROKEN.matcher(icon.group(1)).matches()) {
                brokenPictureIcons.add(shape);
            } else if (PICTURE.matcher(icon.group(1)).matches()) {
                pictureIcons.add(shape);
            } else if (!NEAR_PICTURE.matcher(icon.group(1)).matches()
                    && !shape.getBounds2D().isEmpty()) {
                icons.add(shape);
            }
        }
    }

    private static List<Path> find(String folder, String ending) throws IOException {
        if (!Files.isDirectory(SHARE.resolve(folder))) {
            throw new IOException(SHARE.resolve(folder) + " is missing. Run: apt-get install " + PACKAGES);
        }
        try (Stream<Path> files = Files.walk(SHARE.resolve(folder))) {
            return files.filter(file -> file.toString().endsWith(ending))
                    .sorted()
                    .toList();
        }
    }

    private static Font font(Path file) throws IOException {
        try {
            return Font.createFont(Font.TRUETYPE_FONT, file.toFile());
        } catch (FontFormatException e) {
            throw new IOException(file + " is no font", e);
        }
    }
}
