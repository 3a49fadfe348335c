#include "content/deck.h"
#include "content/figures.h"

// Advice, and no rule of the game. The averages are in tenths of a point.
enum {
    HEAVY_AVERAGE = 48,
    CHEAP_COST = 3,
};

typedef struct {
    int32_t spells, cheap;
    int32_t hit_air, units_hit_air, hit_crowds, fight_troops, hurt_buildings;
} DeckCoverage;

static void count_card(const Rules *rules, int32_t index, DeckCoverage *tally) {
    const Card *card = &rules->cards[index];
    if (card->echoes) {
        return; // it fills no gap that the others leave
    }
    const CardFigures figures = card_figures(rules, index);
    const uint32_t hits = figures.damage > 0 ? (uint32_t)figures.hits : 0;
    const bool is_unit = card->kind != CARD_SPELL;
    tally->spells += !is_unit;
    tally->cheap += card->cost <= CHEAP_COST;
    tally->hit_air += (hits & REACH_AIR) != 0;
    tally->units_hit_air += is_unit && (hits & REACH_AIR) != 0;
    tally->hit_crowds += figures.hits_many && (hits & REACH_GROUND) != 0;
    tally->fight_troops += is_unit && (hits & REACH_GROUND) != 0;
    tally->hurt_buildings += card->kind == CARD_TROOP && (hits & REACH_BUILDINGS) != 0;
}

int32_t deck_warnings(const Rules *rules, const Deck *deck,
                      const char *warnings[MAX_DECK_WARNINGS]) {
    DeckCoverage tally = {0};
    for (int32_t i = 0; i < deck->count; i++) {
        count_card(rules, deck->cards[i], &tally);
    }
    const struct {
        bool applies;
        const char *text;
    } checks[MAX_DECK_WARNINGS] = {
        {tally.hurt_buildings == 0, "No troop to attack towers"},
        {tally.hit_air == 0, "Nothing hits air"},
        {tally.hit_air > 0 && tally.units_hit_air == 0, "Only spells hit air"},
        {tally.fight_troops < 2, "Too few defenders"},
        {tally.hit_crowds == 0, "Nothing hits a crowd"},
        {deck_average_cost(rules, deck) > HEAVY_AVERAGE || tally.cheap < 2,
         "Costly: slow to answer a push"},
        {tally.spells == 0, "No spell"},
        {tally.spells * 8 > deck->count * 3, "More spells than it can use"},
    };
    int32_t count = 0;
    for (int32_t i = 0; i < MAX_DECK_WARNINGS && deck->count > 0; i++) {
        if (checks[i].applies) {
            warnings[count++] = checks[i].text;
        }
    }
    return count;
}
