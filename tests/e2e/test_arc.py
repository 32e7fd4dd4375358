"""A campaign from its first talk to its book, as a table plays it: ordinary posts, taps, and few commands."""

import html
import re

import pytest

from rules.systems import built_in
from tests.e2e.bilingual import Game, Player, Reading, expect, in_each_language
from tests.e2e.steps import book, transcript
from tests.e2e.table import is_board, words
from tests.rules.systems.custom.table import as_created
from tests.sampling import sampled

HEROES = ("Maëlle", "Bran", "Orsin")
LAST_WORDS = (
    "That spring the mill turned again, and nobody in Vaudrey asked who had paid for the new wheel."
    "|Ce printemps-là, le moulin tourna de nouveau, et nul à Vaudrey ne demanda qui avait payé la roue."
)


class Arc(Game):
    def __init__(self, table, system, language):
        super().__init__(table, language)
        self.system, self.maelle, self.bran = system, self.alice, self.bob
        self.orsin, self.newcomer = (Player(self, table.user(name)) for name in ("carol", "dave"))
        self.pregens = as_created(built_in()[system], language).pregens

    async def post(self, user, text, place=None):
        await self.table.wait(minutes=10)
        return await user.post(self.word(text), place)

    def expect(self, text, *pieces):
        expect(Reading(text, self), *pieces)

    async def gather(self):
        narrator = self.narrator
        name = "The Miller's Debt|La Dette du meunier"
        await narrator.do("campaign create", name=name, system=self.system, language=self.language)
        for user, hero, pregen in zip(
            (self.maelle, self.bran, self.orsin), HEROES, self.pregens * 3, strict=False
        ):
            await user.do("character create", name=hero, pregen=pregen.key)
        past = (
            "A toll-keeper's daughter, who counts everything twice."
            "|Fille de péager, qui compte tout deux fois."
        )
        await self.maelle.do("character edit", background=past)
        await narrator.do("campaign settings", rule="posts", value="on")
        await narrator.do("campaign settings", rule="deadline", value="48h")
        job = (
            "Find the miller of Vaudrey, gone since the first frost."
            "|Retrouver le meunier de Vaudrey, parti aux premières gelées."
        )
        await narrator.do("note add", title="The job|Le contrat", text=job, **{"for": "all"})
        await narrator.do("note add", title="The truth|La vérité", text="Ysolde zqsecret")

    async def talk_in_town(self):
        narrator, maelle = self.narrator, self.maelle
        await narrator.do("scene new", title="The Drowned Bell|La Cloche noyée")
        await self.post(
            narrator,
            "Rain had emptied the square. At the Drowned Bell, "
            "the innkeeper wiped the same mug for the third time."
            "|La pluie avait vidé la place. À la Cloche noyée, "
            "l’aubergiste essuyait la même chope pour la troisième fois.",
        )
        for asked, answered in [
            (
                "Maëlle lays a coin on the counter. “The miller drank here.” ((on my phone, sorry for typos))"
                "|Maëlle pose une pièce sur le comptoir. « Le meunier buvait ici. "
                "» ((sur mon téléphone, pardon))",
                "“He drank everywhere,” the man says, and the coin is gone."
                "|« Il buvait partout », dit l’homme, et la pièce a disparu.",
            ),
            (
                "“Who did he owe?”|« À qui devait-il de l’argent ? »",
                "The mug stops turning. “Ysolde Ferré, who keeps the ferry. You did not have it from me.”"
                "|La chope s’immobilise. « À Ysolde Ferré, la passeuse. Vous ne le tenez pas de moi. »",
            ),
        ]:
            await self.post(maelle, asked)
            await self.post(narrator, answered)
        assert self.table.pings() == {self.bran.id: 1, self.orsin.id: 1}
        chat = await self.table.thread(name="Chat")
        await self.post(self.bran, "zqchat: who else is watching the match?", chat)

    async def vote(self):
        form = await self.bran.taps("More|Plus", "Vote")
        question, choices = (
            "Which way to the ferry?|Par où gagner le bac ?",
            "the pass or the marsh|le col ou le marais",
        )
        await form.submit(question=self.word(question), choices=self.word(choices))
        await self.orsin.taps("the marsh|le marais")
        await self.bran.taps("the pass|le col")
        await self.maelle.taps("the pass|le col")
        self.expect(words(self.table.posts()[-1]), question, "→ the pass|→ le col")

    async def buy(self):
        await self.narrator.do("item give", character="party|groupe", item="Map, 30 gold|Carte, 30 or")
        await self.post(
            self.bran,
            "Bran looks into the mule's mouth, then the dealer's. He prefers the mule."
            "|Bran examine les dents de la mule, puis celles du maquignon. Il préfère la mule.",
        )
        form = await self.bran.taps("More|Plus", "Spend|Dépenser")
        await form.submit(count="12", reason="zqmule")
        await self.narrator.do("item give", character="party|groupe", item="Mule, 9 rations")
        self.expect(self.table.board_text(), "gold 18|or 18", "Map|Carte", "Mule")

    async def travel_while_a_player_vanishes(self):
        narrator = self.narrator
        await narrator.do("time night")
        await narrator.do("scene new", title="The Pass|Le Col")
        for maelle, bran, answer in [
            (
                "Maëlle walks ahead, counting the cairns aloud."
                "|Maëlle marche devant et compte les cairns à voix haute.",
                "Bran talks to the mule. It is the better listener."
                "|Bran parle à la mule, qui écoute mieux que les autres.",
                "By noon the road is a stair, and by dusk a rumour."
                "|À midi, la route est un escalier. Au soir, une rumeur.",
            ),
            (
                "“Forty-one,” she says. “The map has forty.”"
                "|« Quarante et un, dit-elle. La carte en donne quarante. »",
                "Bran lifts the top stone of the last one. Under it lies a miller's cap."
                "|Bran soulève la dernière pierre. Dessous, il y a un bonnet de meunier.",
                "The wind drops. Somewhere below, a bell rings under water."
                "|Le vent tombe. Quelque part en bas, une cloche sonne sous l’eau.",
            ),
        ]:
            await self.post(self.maelle, maelle)
            await self.post(self.bran, bran)
            assert self.table.awaited() == ["Orsin"]
            await self.table.wait(hours=49)
            await self.post(narrator, answer)
        assert set(self.table.awaited()) == {"Maëlle", "Bran"}
        await narrator.taps("★ Lend|★ Prêter", "Bran")
        await narrator.do("time pass", duration="2 days|2 jours")

    async def come_back(self):
        await self.table.wait(hours=24 * 6)
        await self.post(
            self.orsin,
            "Orsin, who has not said a word since the inn, turns the cap inside out. "
            "[1d20]\n\nThere is a letter in it."
            "|Orsin, muet depuis l’auberge, retourne le bonnet. [1d20]\n\nIl y a une lettre dedans.",
        )
        self.expect(self.table.public(), "the loan is over|le prêt prend fin")
        assert (await self.bran.run("act", action="pass", character="Orsin")).refused

    async def hand_over(self):
        """Bran's player leaves for good, and someone who has read nothing takes him over."""
        await self.narrator.do("scene new", title="The Ferry|Le Bac")
        await self.post(
            self.narrator,
            "A woman waits in the stern, a ledger open on her knees. “Say my name, "
            "and you cross for nothing.”"
            "|Une femme attend à la poupe, un registre sur les genoux. « Dites mon nom, "
            "et le passage est gratuit. »",
        )
        await self.narrator.do("character lend", character="Bran", to=self.newcomer.actor, permanent=True)
        recap = await self.newcomer.do("recap")
        told = await recap.whole()
        self.expect(
            told,
            *(
                "Find the miller|Retrouver le meunier",
                "Bran",
                "counts everything twice|compte tout deux fois",
            ),
            *("The Drowned Bell|La Cloche noyée", "The Pass|Le Col", "→ the pass|→ le col"),
            *("a miller's cap|un bonnet de meunier", "Say my name|Dites mon nom", "zqmule", "Bran"),
        )
        assert not re.search("zqsecret|zqchat|sorry for|téléphone", told)

    async def search(self):
        found = await self.newcomer.do("recap", find="FERRE ysolde")
        self.expect(found.text, "One passage|Un seul passage", "Ysolde Ferré")
        assert "zqsecret" not in await self.newcomer.do("recap", find="ysolde")
        assert "zqsecret" in await self.narrator.do("recap", find="ysolde")
        await self.post(
            self.newcomer,
            "“Ysolde Ferré,” says Bran, and holds out the letter. “He meant to pay you.”"
            "|« Ysolde Ferré », dit Bran en tendant la lettre. « Il comptait vous payer. »",
        )
        await self.post(
            self.narrator,
            "She reads it twice, rules a line across the page, and calls to the man at the oars. "
            "He has flour in his beard."
            "|Elle la lit deux fois, raye la page, et hèle l’homme aux avirons. "
            "Il a de la farine dans la barbe.",
        )

    async def end(self):
        """Return the book, as the channel gets it."""
        await self.narrator.do("counter", character="heroes|héros", name="XP", value="+5")
        form = await self.narrator.taps("More|Plus", "🏁")
        await form.submit(text=self.word(LAST_WORDS))
        ending, pings = self.table.posts()[-1], self.table.pings()
        await self.table.wait(hours=24 * 7)
        assert (self.table.pings(), self.table.posts()[-1].id) == (pings, ending.id)
        assert not any(map(is_board, self.table.posts()))
        with self.table.env.time_context():
            return (await ending.attachments[0].read()).decode()

    async def play(self):
        await self.gather()
        await self.talk_in_town()
        await self.vote()
        await self.buy()
        await self.travel_while_a_player_vanishes()
        await self.come_back()
        await self.hand_over()
        await self.search()
        return await self.end()


@in_each_language
@pytest.mark.parametrize("system", sampled(built_in()))
@pytest.mark.parametrize("reads_messages", [True])
async def test_a_campaign_is_carried_from_its_first_talk_to_its_book(table, system, language):
    arc = Arc(table, system, language)
    page = await arc.play()
    arc.expect(html.unescape(page), "Ysolde Ferré", LAST_WORDS)
    assert not re.search("zqsecret|zqchat", page)

    story = await book(arc.newcomer)
    arc.expect(
        story,
        *("Debt|La Dette du meunier", *HEROES, "## Prologue", "Find the miller|Retrouver le meunier"),
        *("1 · The Drowned Bell|1 · La Cloche noyée", "Rain had|La pluie avait"),
        *("the pass|le col", "The Pass|Le Col", "Day 4|Jour 4", "inside out.  \n|retourne le bonnet.  \n"),
        *("The Ferry|Le Bac", LAST_WORDS),
    )
    assert re.sub(r"\W", "", story.partition(arc.word(LAST_WORDS))[2]) == arc.word("TheEnd|Fin")
    assert not re.search(r"zq|rations|XP|1d20|\(\(|<@", story)
    arc.expect(await transcript(arc.newcomer), "zqmule", "rations", "1d20", "XP")
