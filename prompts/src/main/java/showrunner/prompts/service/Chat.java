package showrunner.prompts.service;

/** One provider's chat API. */
public interface Chat {
    /**
     * Asks once.
     *
     * @throws ServiceFault when there is no reply
     */
    ServiceReply send(ServiceRequest request);
}
