package showrunner.language.words;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import opennlp.tools.stemmer.snowball.SnowballStemmer;

/** Reduces a phrase to the terms that carry its meaning: stems, with one spelling for all names of one thing. */
public final class Terms {
    private static final Pattern CAMEL_HUMP = Pattern.compile("(?<=\\p{Ll}{2})(?=\\p{Lu}\\p{Ll})");
    private static final Pattern POSSESSIVE = Pattern.compile("['’]s\\b|['’]|\\p{Mn}");
    private static final Pattern WORD =
            Pattern.compile("\\d+\\.\\d+|[\\p{L}\\p{Mc}]+|\\d+|[+=×÷<>*%#\\p{So}⋮←→]|^[-−/.]$");
    private static final int LONGEST_PHRASE = 4;
    private static final int MOST_STEMS_KEPT = 100_000;

    private final Map<String, String> stems = new ConcurrentHashMap<>();
    private final Map<String, String> names = new HashMap<>();
    private final Map<String, Set<String>> related = new HashMap<>();
    private final Map<String, Set<String>> opposites = new HashMap<>();
    private final Map<String, String> interchangeable = new HashMap<>();
    private final Set<String> unstemmed;
    private final Set<String> empty;
    private final Set<String> generic;
    private final Set<String> decisive;

    public Terms() {
        WordList lists = new WordList(Terms.class, "terms.txt");
        unstemmed = lists.set("unstemmed");
        empty = lists.set("empty");
        WordList synonyms = new WordList(Terms.class, "synonyms.txt");
        for (String name : synonyms.names()) {
            synonyms.list(name).forEach(phrase -> names.put(String.join(" ", stems(words(phrase))), stem(name)));
        }
        generic = lists.list("generic").stream().map(this::term).collect(Collectors.toSet());
        decisive = lists.list("decisive").stream().map(this::term).collect(Collectors.toSet());
        for (String group : lists.list("interchangeable")) {
            List<String> members = Stream.of(group.split(" ")).map(this::term).toList();
            members.forEach(member -> interchangeable.put(member, members.get(0)));
        }
        lists.list("related").forEach(group -> link(group, related));
        lists.list("opposite").forEach(group -> link(group, opposites));
    }

    /** The terms in order. A phrase made of nothing but articles and the like keeps them. */
    public List<String> of(String phrase) {
        List<String> words = words(phrase);
        List<String> stemmed = stems(words);
        List<String> terms = new ArrayList<>();
        int at = 0;
        while (at < words.size()) {
            int length = Math.min(LONGEST_PHRASE, words.size() - at);
            String name = null;
            while (length > 0 && (name = names.get(String.join(" ", stemmed.subList(at, at + length)))) == null) {
                length--;
            }
            if (name != null) {
                terms.add(name);
            } else if (!empty.contains(words.get(at))) {
                terms.add(stemmed.get(at));
            }
            at += Math.max(1, length);
        }
        return terms.isEmpty() ? stemmed : terms;
    }

    /** The words in lower case, without accents or punctuation; {@code saveButton} and {@code save_button} are two. */
    public static List<String> words(String phrase) {
        String spaced = CAMEL_HUMP.matcher(phrase.strip()).replaceAll(" ").toLowerCase(Locale.ROOT);
        String bare = POSSESSIVE
                .matcher(Normalizer.normalize(spaced, Normalizer.Form.NFD))
                .replaceAll("");
        return WORD.matcher(bare).results().map(MatchResult::group).toList();
    }

    /** Whether the term says only what kind of control or place something is: "button", "screen". */
    public boolean isGeneric(String term) {
        return generic.contains(term);
    }

    /** One term for those that mean the same on any control: "add", "new" and "create". */
    public String interchangeable(String term) {
        return interchangeable.getOrDefault(term, term);
    }

    /** Whether apps often use one term where a person would say the other. */
    public boolean areRelated(String first, String second) {
        return related.getOrDefault(first, Set.of()).contains(second);
    }

    /** Whether the terms exclude each other: "import" and "export", "pin" and "unpin", "2" and "3". */
    public boolean areOpposite(String first, String second) {
        return opposites.getOrDefault(first, Set.of()).contains(second)
                || undoes(first, second)
                || undoes(second, first)
                || (isNumber(first) && isNumber(second) && !first.equals(second));
    }

    /** Whether adding the term changes what is meant: a number, a word with an opposite, "all", "not". */
    public boolean isDecisive(String term) {
        return isNumber(term) || opposites.containsKey(term) || decisive.contains(term) || term.startsWith("un");
    }

    public static boolean isNumber(String term) {
        return Character.isDigit(term.charAt(0));
    }

    private static boolean undoes(String term, String base) {
        return base.length() > 2
                && term.endsWith(base)
                && Set.of("un", "dis", "de", "non", "in").contains(term.substring(0, term.length() - base.length()));
    }

    private void link(String group, Map<String, Set<String>> links) {
        List<String> members = Stream.of(group.split(" ")).map(this::term).toList();
        for (String member : members) {
            Set<String> linked = links.computeIfAbsent(member, key -> new HashSet<>());
            linked.addAll(members);
            linked.remove(member);
        }
    }

    private String term(String word) {
        return names.getOrDefault(stem(word), stem(word));
    }

    private List<String> stems(List<String> words) {
        return words.stream().map(this::stem).toList();
    }

    private String stem(String word) {
        if (stems.size() > MOST_STEMS_KEPT) {
            stems.clear();
        }
        return unstemmed.contains(word)
                ? word
                : stems.computeIfAbsent(
                        word,
                        key -> new SnowballStemmer(SnowballStemmer.ALGORITHM.ENGLISH)
                                .stem(key)
                                .toString());
    }
}
