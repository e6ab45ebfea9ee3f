package showrunner.exploration.recommend;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What people do next, learnt from their sessions by whichever model ranks held-back ones better. */
public final class Recommender {
    private static final int FEWEST_SESSIONS = 5;
    private static final int MOST_SESSIONS = 3000;
    private static final int MOST_ACTIONS = 2000;
    private static final int LONGEST_SESSION = 100;
    private static final int TOP = 5;

    /** Every session begins with it, so that first actions are learnt too. */
    private static final int START = 0;

    private final Map<String, Integer> numbers = new HashMap<>();
    private final @Nullable Ranker ranker;
    private final String account;

    /** @param sessions each a list of actions' names, the most telling sessions first */
    public Recommender(List<List<String>> sessions) {
        List<List<String>> usable = sessions.stream()
                .filter(session -> session.size() > 1)
                .limit(MOST_SESSIONS)
                .toList();
        if (usable.size() < FEWEST_SESSIONS) {
            ranker = null;
            account = "Too few sessions to learn from (" + usable.size() + "; it takes " + FEWEST_SESSIONS
                    + "), so novelty alone leads the way.";
            return;
        }
        usable.stream()
                .flatMap(List::stream)
                .collect(Collectors.groupingBy(name -> name, LinkedHashMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .sorted(Map.Entry.comparingByValue(Comparator.reverseOrder()))
                .limit(MOST_ACTIONS)
                .forEach(entry -> numbers.put(entry.getKey(), numbers.size() + 1));
        List<int[]> all = new ArrayList<>(usable.stream().map(this::numbered).toList());
        Collections.shuffle(all, new Random(all.size()));
        double gru = heldBack(Gru::train, all);
        double knn = heldBack(ItemKnn::new, all);
        ranker = gru >= knn ? Gru.train(all, numbers.size() + 1) : new ItemKnn(all, numbers.size() + 1);
        account = String.format(
                Locale.ROOT,
                "Learnt from %d sessions, and using %s. MRR at %d on a held-back fifth: GRU %.2f, item-kNN %.2f.",
                all.size(),
                gru >= knn ? "the GRU" : "item-kNN",
                TOP,
                gru,
                knn);
    }

    /** What was learnt, for the user. */
    public String account() {
        return account;
    }

    /** For each of the options that sessions know, 1 if it is the likeliest of all next actions, 1/2 if second, and so on. */
    public Map<String, Double> rate(List<String> history, Collection<String> options) {
        if (ranker == null) {
            return Map.of();
        }
        double[] scores = ranker.scores(numbered(history));
        Map<String, Double> ratings = new HashMap<>();
        for (String option : options) {
            Integer number = numbers.get(option);
            if (number != null) {
                ratings.put(
                        option,
                        1.0
                                / Arrays.stream(scores)
                                        .filter(score -> score >= scores[number])
                                        .count());
            }
        }
        return ratings;
    }

    private int[] numbered(List<String> session) {
        IntStream known = session.subList(Math.max(0, session.size() - LONGEST_SESSION), session.size()).stream()
                .flatMap(name -> Stream.ofNullable(numbers.get(name)))
                .mapToInt(Integer::intValue);
        return IntStream.concat(IntStream.of(START), known).toArray();
    }

    private double heldBack(Ranker.Trainer trainer, List<int[]> all) {
        int fifth = all.size() / 5;
        Ranker trained = trainer.train(all.subList(fifth, all.size()), numbers.size() + 1);
        var ranks = new Ranks();
        all.subList(0, fifth).forEach(session -> ranks.add(trained, session));
        return ranks.meanReciprocal(TOP);
    }
}
