package showrunner.vision.matching;

import boofcv.abst.feature.detect.interest.ConfigGeneralDetector;
import boofcv.abst.feature.detect.interest.ConfigShiTomasi;
import boofcv.alg.feature.detect.interest.GeneralFeatureDetector;
import boofcv.alg.filter.derivative.GradientThree;
import boofcv.factory.feature.detect.interest.FactoryDetectPoint;
import boofcv.factory.feature.detect.selector.ConfigSelectLimit;
import boofcv.struct.image.GrayS16;
import boofcv.struct.image.GrayU8;
import java.util.Comparator;
import java.util.List;
import showrunner.vision.Box;
import showrunner.vision.Luma;

/** Finds the points at which a picture changes in two directions (Shi and Tomasi), spread over its whole area. */
final class Corners {
    private static final float WEAKEST = 120;
    private static final int PIXELS_A_CORNER = 400;
    private static final int MARGIN = 3;

    private Corners() {}

    record Corner(int x, int y) {}

    /** In order from top to bottom. */
    static List<Corner> in(Luma picture, Box area) {
        if (Math.min(picture.width(), picture.height()) <= 4 * MARGIN) {
            return List.of();
        }
        var grey = new GrayU8(picture.width(), picture.height());
        grey.setData(picture.bytes());
        var across = new GrayS16(picture.width(), picture.height());
        var down = new GrayS16(picture.width(), picture.height());
        GradientThree.process(grey, across, down, null);

        var limits = new ConfigGeneralDetector((int) (area.area() / PIXELS_A_CORNER) + 1, 2, WEAKEST, MARGIN, true);
        limits.selector = ConfigSelectLimit.selectUniform(2);
        GeneralFeatureDetector<GrayU8, GrayS16> detector =
                FactoryDetectPoint.createShiTomasi(limits, new ConfigShiTomasi(false, 1), GrayS16.class);
        detector.process(grey, across, down, null, null, null);
        return detector.getMaximums().toList().stream()
                .map(point -> new Corner(point.x, point.y))
                .filter(corner -> corner.y() >= area.top() && corner.y() < area.bottom())
                .sorted(Comparator.comparingInt(Corner::y).thenComparingInt(Corner::x))
                .toList();
    }
}
