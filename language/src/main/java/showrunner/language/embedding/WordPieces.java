package showrunner.language.embedding;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.InputStream;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** BERT's uncased WordPiece tokenizer. The usual library for it needs native code and goes online when it starts. */
public final class WordPieces {
    private static final int UNKNOWN = 100;
    private static final int START = 101;
    private static final int END = 102;
    private static final int LONGEST_WORD = 100;
    private static final int CHARACTERS_A_TOKEN_AT_MOST = 40;

    private static final Pattern IGNORED = Pattern.compile("[\\p{Mn}\\p{Cf}\\p{Cc}\\x{FFFD}&&[^\\t\\n\\r]]");
    private static final Pattern WORD =
            Pattern.compile("[\\p{P}\\p{Punct}\\p{IsHan}]|[^\\p{P}\\p{Punct}\\p{IsHan}\\p{Z}\\s]+");

    private final Map<String, Integer> ids;

    WordPieces() throws IOException {
        this.ids = vocabulary();
    }

    /** The id of each piece that the bundled model knows, from its Hugging Face {@code tokenizer.json}. */
    public static Map<String, Integer> vocabulary() throws IOException {
        Map<String, Integer> ids = new HashMap<>(1 << 16);
        try (InputStream json = MiniLm.bundled("all-minilm-l6-v2-q-tokenizer.json");
                JsonParser parser = new JsonFactory().createParser(json)) {
            while (parser.nextToken() != null) {
                if (parser.currentToken() == JsonToken.START_OBJECT && "vocab".equals(parser.currentName())) {
                    for (String piece = parser.nextFieldName(); piece != null; piece = parser.nextFieldName()) {
                        ids.put(piece, parser.nextIntValue(UNKNOWN));
                    }
                }
            }
        }
        return ids;
    }

    /** At most {@code limit} ids, the start and end marks among them. */
    int[] encode(String text, int limit) {
        String head = text.substring(0, Math.min(text.length(), limit * CHARACTERS_A_TOKEN_AT_MOST));
        String decomposed = Normalizer.normalize(head.toLowerCase(Locale.ROOT), Normalizer.Form.NFD);
        Matcher words = WORD.matcher(IGNORED.matcher(decomposed).replaceAll(""));
        List<Integer> tokens = new ArrayList<>(List.of(START));
        while (tokens.size() < limit && words.find()) {
            tokens.addAll(split(words.group()));
        }
        return IntStream.concat(tokens.stream().limit(limit - 1L).mapToInt(id -> id), IntStream.of(END))
                .toArray();
    }

    private List<Integer> split(String word) {
        if (word.length() > LONGEST_WORD) {
            return List.of(UNKNOWN);
        }
        List<Integer> pieces = new ArrayList<>();
        int start = 0;
        int end = word.length();
        while (start < end) {
            Integer id = ids.get((start == 0 ? "" : "##") + word.substring(start, end));
            if (id == null) {
                end--;
            } else {
                pieces.add(id);
                start = end;
                end = word.length();
            }
        }
        return start == word.length() ? pieces : List.of(UNKNOWN);
    }
}
