package showrunner.device;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MaskingDeviceTest {
    private static final String SECRET = "s3cret \"word\"&more";

    private final Notepad notepad = new Notepad();
    private final MaskingDevice device = new MaskingDevice(notepad, List.of(SECRET, ""));

    @Test
    void aSecretIsTypedButIsInNoHierarchyOrPicture() {
        device.perform(Action.input(null, "my " + SECRET));

        assertThat(notepad.text()).isEqualTo("my " + SECRET);
        for (Screen screen : List.of(device.observe().screen(), device.capture())) {
            assertThat(screen.nodes().map(Node::text)).containsExactly(MaskingDevice.MASK);
            assertThat(screen.screenshot().image().getRGB(100, 150) & 0xffffff).isEqualTo(0x555555);
            assertThat(screen.screenshot().image().getRGB(100, 50) & 0xffffff).isEqualTo(0xffffff);
        }
    }

    @Test
    void aSecretThatTheFieldCutShortIsMaskedToo() {
        device.perform(Action.input(null, SECRET));
        notepad.perform(Action.input(null, SECRET.substring(0, 6)));

        assertThat(device.capture().nodes().map(Node::text)).containsExactly(MaskingDevice.MASK);
    }

    @Test
    void aSecretThatItsFieldSpacedOutStaysMaskedWhenAnotherIsTyped() {
        var payment = new MaskingDevice(notepad, List.of("4111222233334444", "9876"));
        payment.perform(Action.input(null, "4111222233334444"));
        payment.perform(Action.input(null, "9876"));
        notepad.perform(Action.input(null, "4111 2222 3333 4444"));

        assertThat(payment.capture().nodes().map(Node::text)).containsExactly(MaskingDevice.MASK);
    }

    @Test
    void aPictureTakenInPassingHidesEverySecretThatWasTypedOrShowsBeforeOrAfterIt() {
        var phone = new Notepad() {
            @Override
            public Observation observe() {
                var passing = new Screen(capture().screenshot(), List.of(), "", "");
                return new Observation(capture(), List.of(passing), List.of(), true);
            }
        };
        var masking = new MaskingDevice(phone, List.of("alice", SECRET));
        masking.perform(Action.input(new Point(100, 20), "alice"));
        masking.perform(Action.input(new Point(100, 300), SECRET));

        assertThat(coveredInPassing(masking)).containsExactly(20, 150, 300);
        phone.perform(Action.input(null, ""));
        assertThat(coveredInPassing(masking)).containsExactly(20, 150, 300);
        assertThat(coveredInPassing(masking)).containsExactly(20, 300);
    }

    private static List<Integer> coveredInPassing(Device device) {
        BufferedImage picture = device.observe().between().get(0).screenshot().image();
        return Stream.of(20, 70, 150, 300)
                .filter(y -> (picture.getRGB(100, y) & 0xffffff) == 0x555555)
                .toList();
    }

    @Test
    void aPlaceThatDrawsWhatItIsGivenStaysPaintedOver() {
        var canvas = new Notepad() {
            @Override
            public void perform(Action action) {}
        };
        var masking = new MaskingDevice(canvas, List.of(SECRET));
        assertThat(masking.capture()).isEqualTo(canvas.capture());

        masking.perform(Action.input(new Point(100, 150), SECRET));

        for (Screen screen : List.of(masking.observe().screen(), masking.capture())) {
            assertThat(screen.screenshot().image().getRGB(100, 150) & 0xffffff).isEqualTo(0x555555);
            assertThat(screen.screenshot().image().getRGB(100, 50) & 0xffffff).isEqualTo(0xffffff);
        }
        masking.reset(true);
        assertThat(masking.capture()).isEqualTo(canvas.capture());
    }

    @Test
    void aScreenWithoutSecretsIsUntouched() {
        device.perform(Action.input(null, "milk"));

        assertThat(device.capture()).isEqualTo(notepad.capture());
    }

    @ParameterizedTest
    @ValueSource(strings = {"S3CRET \"WORD\"&MORE", "s3cret+%22word%22%26more", "s3cret \\\"word\\\"&more"})
    void aSecretIsFoundInAnotherCaseInAUrlAndInJson(String form) {
        assertThat(device.mask("<" + form + ">")).isEqualTo("<" + MaskingDevice.MASK + ">");
    }

    @Test
    void eventsAndErrorsAreMasked() {
        var leaking = new MaskingDevice(
                new Notepad() {
                    @Override
                    public Observation observe() {
                        var line = new DeviceEvent(DeviceEvent.Kind.LOG, "password=" + SECRET);
                        return new Observation(capture(), List.of(), List.of(line), true);
                    }

                    @Override
                    public void perform(Action action) {
                        throw new DeviceException("Could not type.", new IOException(action.value()));
                    }
                },
                List.of(SECRET));

        assertThat(leaking.observe().events().get(0).text()).isEqualTo("password=" + MaskingDevice.MASK);
        assertThatThrownBy(() -> leaking.perform(Action.input(null, SECRET)))
                .isInstanceOf(DeviceException.class)
                .hasNoCause();
    }
}
