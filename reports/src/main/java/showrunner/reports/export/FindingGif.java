package showrunner.reports.export;

import java.awt.Dimension;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import showrunner.reports.evidence.Scaling;
import showrunner.reports.evidence.Shot;
import showrunner.reports.finding.Dossier;
import showrunner.reports.storage.BadRequestException;
import showrunner.reports.storage.Disk;

/** A finding's filmstrip as a looping GIF. */
final class FindingGif {
    private static final int STEP_CENTISECONDS = 150;
    private static final int FAULT_CENTISECONDS = 400;

    private FindingGif() {}

    static byte[] of(Dossier dossier) {
        List<Shot> shots = dossier.finding().shots();
        if (shots.isEmpty()) {
            throw new BadRequestException("the finding " + dossier.finding().id() + " has no pictures for a GIF.");
        }
        var painter = new CaptionedFrame(stage(shots));
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        var bytes = new ByteArrayOutputStream();
        try (var out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (int i = 0; i < shots.size(); i++) {
                Shot shot = shots.get(i);
                boolean fault = i == shots.size() - 1;
                String caption = fault ? shot.caption() : (i + 1) + ". " + shot.caption();
                BufferedImage frame = painter.paint(shot, picture(dossier, shot), caption, fault);
                IIOMetadata timing = timing(writer, frame, fault ? FAULT_CENTISECONDS : STEP_CENTISECONDS, i == 0);
                writer.writeToSequence(new IIOImage(frame, null, timing), null);
            }
            writer.endWriteSequence();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } finally {
            writer.dispose();
        }
        return bytes.toByteArray();
    }

    private static BufferedImage picture(Dossier dossier, Shot shot) {
        return dossier.screens()
                .picture(shot.screen())
                .map(Disk::read)
                .flatMap(Scaling::decode)
                .orElseThrow(() -> new BadRequestException(
                        dossier.folder().resolve(shot.screen().picture()) + " is lost or damaged."));
    }

    /** Large enough for every screen, whichever way it is turned. */
    private static Dimension stage(List<Shot> shots) {
        var stage = new Dimension(320, 0);
        for (Shot shot : shots) {
            int width = shot.screen().width();
            int height = shot.screen().height();
            double scale = Math.min(1, 760.0 / Math.max(width, height));
            stage.setSize(Math.max(stage.width, width * scale), Math.max(stage.height, height * scale));
        }
        return stage;
    }

    private static IIOMetadata timing(ImageWriter writer, BufferedImage frame, int centiseconds, boolean first)
            throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(ImageTypeSpecifier.createFromRenderedImage(frame), null);
        var root = new IIOMetadataNode(metadata.getNativeMetadataFormatName());
        var control = new IIOMetadataNode("GraphicControlExtension");
        control.setAttribute("disposalMethod", "none");
        control.setAttribute("userInputFlag", "FALSE");
        control.setAttribute("transparentColorFlag", "FALSE");
        control.setAttribute("transparentColorIndex", "0");
        control.setAttribute("delayTime", Integer.toString(centiseconds));
        root.appendChild(control);
        if (first) {
            var loop = new IIOMetadataNode("ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(new byte[] {1, 0, 0});
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        // Not a merge: that would keep the default palette, where the writer otherwise makes one for the frame.
        metadata.setFromTree(root.getNodeName(), root);
        return metadata;
    }
}
