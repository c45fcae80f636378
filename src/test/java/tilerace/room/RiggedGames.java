package tilerace.room;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tilerace.game.Lists;
import tilerace.game.Puzzle;
import tilerace.game.Solo;
import tilerace.game.battle.Arena;
import tilerace.game.battle.BattleGame;
import tilerace.game.bridge.Bridge;
import tilerace.game.bridge.BridgeGame;
import tilerace.game.chat.ChatGame;
import tilerace.game.chat.ChatWord;
import tilerace.game.survival.Crossing;
import tilerace.game.survival.SurvivalGame;
import tilerace.game.wordle.Dictionaries;
import tilerace.game.wordle.Word;
import tilerace.game.wordle.WordleGame;
import tilerace.game.wordle.Words;
import tilerace.game.wordle.deal.OwnWord;
import tilerace.game.wordle.deal.WordDealer;
import tilerace.room.mode.Dealer;
import tilerace.room.mode.Mode;
import tilerace.words.BundledLists;

/** The real modes, with one game dealing a secret that the test knows. */
public final class RiggedGames {
    static final Dictionaries WORDS = new BundledLists();

    private RiggedGames() {}

    public static OwnWord ownWord(String word, String meaning) {
        return new OwnWord(word, meaning);
    }

    public static List<Mode> offering(Dictionaries words) {
        return Stream.of(
                        WordDealer.modes(words),
                        BridgeGame.modes(),
                        List.of(BattleGame.mode(words), ChatGame.mode(words), SurvivalGame.mode()))
                .flatMap(List::stream)
                .toList();
    }

    /** With no secret, the game deals its own. Several words are given with spaces between them. A ring is in the order of the alphabet. */
    static List<Mode> offering(Dictionaries words, String game, String secret) {
        Map<Dealer, Dealer> rigged = new HashMap<>();
        return Lists.map(
                offering(words),
                mode -> secret == null || !mode.game().name().equals(game)
                        ? mode
                        : new Mode(
                                mode.game(),
                                mode.pace(),
                                rigged.computeIfAbsent(mode.dealer(), dealer -> dealing(dealer, secret))));
    }

    private static Dealer dealing(Dealer dealer, String secret) {
        return (Dealer) Proxy.newProxyInstance(
                Dealer.class.getClassLoader(), new Class<?>[] {Dealer.class}, (self, method, arguments) -> {
                    try {
                        Object result = method.getName().equals("equals")
                                ? self == arguments[0]
                                : method.invoke(dealer, arguments);
                        return result instanceof Dealer.Deal deal
                                        && !((RoomState) arguments[0])
                                                .settings()
                                                .get(WordleGame.WORD)
                                                .own()
                                ? new Dealer.Deal(withSecret(deal.puzzle(), secret), deal.setter(), deal.parts())
                                : result;
                    } catch (InvocationTargetException thrown) {
                        throw thrown.getCause();
                    }
                });
    }

    private static Puzzle withSecret(Puzzle dealt, String secret) {
        if (dealt instanceof Words) {
            return new Words(Stream.of(secret.split(" ")).map(Solo::word).toList());
        }
        if (dealt instanceof Arena arena) {
            List<Word> words = Stream.of(secret.split(" ")).map(Solo::word).toList();
            return new Arena(
                    IntStream.range(0, arena.puzzles().size())
                            .mapToObj(index -> words.get(index % words.size()))
                            .toList(),
                    arena.ring().stream().sorted().toList());
        }
        if (dealt instanceof ChatWord board) {
            return board.withWord(Solo.word(secret));
        }
        if (dealt instanceof Word word) {
            return Solo.word(secret).withDaily(word.daily());
        }
        return dealt instanceof Crossing ? Crossing.of(new Bridge(secret)) : new Bridge(secret);
    }
}
