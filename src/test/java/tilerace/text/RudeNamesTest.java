package tilerace.text;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class RudeNamesTest {
    @ParameterizedTest
    @ValueSource(
            strings = {
                "Shital, shital, SHITAL, Shital Patel, Shital2, Eshita, Ashit, Rishit, Kshitij, Shitanshu",
                "Shittu, Matsushita, Takeshita, Morishita, Shitara",
                "Pornthip, Somporn, Pornpan, Kanokporn, Nattaporn, Pornsak, Mahboob, Mehboob Khan, Boobalan",
                "Sanusi, Hanuš, Anusuya, Sylvanus, Anušić, Dildora, Penisimani, Wankhede, Slutzky, Wankun",
                "Dick Lee, Dick Van Dyke, Dick Smith, Philip K. Dick, Salman Butt, Ayesha Butt, John Lee Hooker",
                "Alan Cumming, Semen Petrenko, Chan Fuk Wai, Lee Fuk-ming, Jan Smuts, Mark Butts",
                "변태호, 변태영, 변태희, 변태민2, 염병철, 염병호, 육갑수"
            })
    void aRealNamePasses(String names) {
        assertThat(names.split(", ")).noneMatch(RudeNames::isRude);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "Dick, Big Dick, Dick Head, my dick, A Dick, Dick Sucker, Suck Dick, Dick Butt, Mr Butt",
                "Butt Face, Hairy Butt, Dick Lee fuck, Fuk You, Fuk U",
                "Shithead, Shitface, Shitgoblin, Shitlordxx, Shitbags, Shitter, Shite, Shittt, Shitass, Dipshit",
                "Holyshit, Horseshit, ShitAl, Sh1tal, Shittyal, xxshitxx",
                "Pornstar, Pornhub, Gayporn, Pornostar, Bigboobs, Boobies, Myanus, Penisman, Wanking, Slutty",
                "Dildos, Fuckal, Shital fuck, Niggerson, Adolf Hitler",
                "변태, 변태놈, 변태야, 변태왕, 김변태, 김병신, 이시발, 지랄호, 변태호 시발"
            })
    void aRudeWordAloneOrWithOrdinaryWordsIsRefused(String names) {
        assertThat(names.split(", ")).allMatch(RudeNames::isRude);
    }

    @ParameterizedTest
    @ValueSource(strings = {"Shital", "Dick Lee", "변태호"})
    void otherTextIsJudgedMoreStrictly(String text) {
        assertThat(RudeWords.in(text)).isTrue();
    }
}
