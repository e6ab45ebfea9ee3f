package showrunner.device.contract;

import showrunner.device.Device;

class EmbeddedContractTest extends DeviceContract {
    @Override
    Device device() {
        return DemoApp.EMBEDDED;
    }

    @Override
    boolean typesUnicode() {
        return true;
    }
}
