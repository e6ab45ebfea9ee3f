package showrunner.mcp;

import io.modelcontextprotocol.spec.McpSchema;
import io.modelcontextprotocol.spec.McpSchema.CallToolResult;
import java.util.Base64;
import java.util.List;
import showrunner.device.Pictures;
import showrunner.device.Screenshot;

/**
 * What a tool gives back.
 *
 * @param failed whether it could not do what was asked; a bug in the app is no failure of the tool
 */
record ToolAnswer(String text, List<Screenshot> pictures, boolean failed) {
    private static final int PICTURE_SIDE = 1024;

    static ToolAnswer of(String text) {
        return new ToolAnswer(text, List.of(), false);
    }

    static ToolAnswer failure(String text) {
        return new ToolAnswer(text, List.of(), true);
    }

    CallToolResult result(List<String> remarks) {
        var result = CallToolResult.builder().isError(failed).addTextContent(text);
        remarks.forEach(result::addTextContent);
        for (Screenshot picture : pictures) {
            String data = Base64.getEncoder().encodeToString(Pictures.jpeg(picture, PICTURE_SIDE));
            result.addContent(McpSchema.ImageContent.builder(data, "image/jpeg").build());
        }
        return result.build();
    }
}
