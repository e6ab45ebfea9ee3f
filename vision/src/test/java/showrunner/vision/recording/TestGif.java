package showrunner.vision.recording;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import showrunner.vision.Luma;

/** Writes a grey GIF frame by frame. */
final class TestGif {
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final MemoryCacheImageOutputStream output = new MemoryCacheImageOutputStream(bytes);
    private final ImageWriter writer =
            ImageIO.getImageWritersByFormatName("gif").next();

    TestGif() throws IOException {
        writer.setOutput(output);
        writer.prepareWriteSequence(null);
    }

    TestGif show(BufferedImage picture, int frames, int millisEach) throws IOException {
        for (int i = 0; i < frames; i++) {
            patch(picture, 0, millisEach, "doNotDispose");
        }
        return this;
    }

    TestGif patch(BufferedImage picture, int top, int millis, String disposal) throws IOException {
        BufferedImage grey = Luma.of(picture).toImage();
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(grey), null);
        var root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        root.appendChild(node(
                "GraphicControlExtension",
                "disposalMethod",
                disposal,
                "delayTime",
                millis / 10,
                "userInputFlag",
                false,
                "transparentColorFlag",
                false,
                "transparentColorIndex",
                0));
        root.appendChild(node(
                "ImageDescriptor",
                "imageLeftPosition",
                0,
                "imageTopPosition",
                top,
                "imageWidth",
                grey.getWidth(),
                "imageHeight",
                grey.getHeight(),
                "interlaceFlag",
                false));
        metadata.mergeTree(root.getNodeName(), root);
        writer.writeToSequence(new IIOImage(grey, null, metadata), null);
        return this;
    }

    byte[] bytes() throws IOException {
        writer.endWriteSequence();
        output.close();
        return bytes.toByteArray();
    }

    private static IIOMetadataNode node(String name, Object... attributes) {
        var node = new IIOMetadataNode(name);
        for (int i = 0; i < attributes.length; i += 2) {
            node.setAttribute(attributes[i].toString(), attributes[i + 1].toString());
        }
        return node;
    }
}
