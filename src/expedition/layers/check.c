// Makes battles of all that the book has, alone and in pairs.
#include <stdlib.h>
#include <string.h>

#include "making.h"
#include "workshop.h"

typedef struct {
    const RelicBook *book;
    Faults *faults;
    int32_t deck_count; // even, since a battle tries two
    Deck decks[MAX_CARDS + 1];
    BattleRules made;
} Inspection;

// Every card of the expedition's set is in one, and the first cards fill the last.
static void deal_decks(Inspection *inspection) {
    const Rules *library = &inspection->book->workshop->library;
    const Mode *mode = &library->modes[0];
    int32_t cards[MAX_CARDS];
    int32_t count = 0;
    for (int32_t card = 0; card < library->card_count; card++) {
        cards[count] = card;
        count += mode_has_card(mode, &library->cards[card]);
    }
    const int32_t per_battle = SIDE_COUNT * mode->deck_size;
    inspection->deck_count = (count + per_battle - 1) / per_battle * SIDE_COUNT;
    for (int32_t i = 0; count > 0 && i < inspection->deck_count * mode->deck_size; i++) {
        Deck *deck = &inspection->decks[i / mode->deck_size];
        deck->cards[deck->count++] = cards[i % count];
    }
}

// The line of a battle's own text would tell the reader nothing.
static const char *cause_of(const Error *error) {
    const char *message = error->message;
    return text_starts_with(message, "battle:") ? strchr(message, ' ') + 1 : message;
}

// Both sides bring the same but for their decks. Returns false after a fault.
static bool inspect(Inspection *inspection, BattleSide side, const Boss *boss, int32_t battle,
                    const Layer *culprit, const char *company) {
    BattleTerms terms = {.boss = boss, .sides = {side, side}};
    terms.sides[SIDE_BLUE].deck = inspection->decks[SIDE_COUNT * battle];
    if (boss == NULL) {
        terms.sides[SIDE_RED].deck = inspection->decks[SIDE_COUNT * battle + 1];
    }
    Error error;
    if (battle_rules_are_whole(inspection->book, &terms, &inspection->made, &error)) {
        return true;
    }
    return fault_at(inspection->faults, culprit->place, "in a battle with %s%s%s: %s", culprit->id,
                    company[0] != '\0' ? " and " : "", company, cause_of(&error));
}

static void inspect_all(Inspection *inspection, BattleSide side, const Boss *boss,
                        const Layer *culprit) {
    for (int32_t battle = 0; battle < inspection->deck_count / SIDE_COUNT &&
                             inspect(inspection, side, boss, battle, culprit, "");) {
        battle++;
    }
}

static void inspect_upgrades(Inspection *inspection) {
    const Workshop *workshop = inspection->book->workshop;
    for (int32_t card = 0; card < workshop->library.card_count; card++) {
        const BattleSide side = {.deck = {1, {card}}, .upgraded = {true}};
        const int32_t upgrade = workshop->upgrade_of[card];
        Error error;
        if (upgrade != NONE &&
            !battle_rules_are_whole(inspection->book, &(BattleTerms){.sides = {side}},
                                    &inspection->made, &error)) {
            fault_at(inspection->faults, workshop->upgrades[upgrade].place, "on %s: %s",
                     workshop->library.cards[card].id, cause_of(&error));
        }
    }
}

static void inspect_singles(Inspection *inspection) {
    const RelicBook *book = inspection->book;
    const Workshop *workshop = book->workshop;
    for (int32_t i = 0; i < book->relic_count; i++) {
        inspect_all(inspection, (BattleSide){.relic_count = 1, .relics = {i}}, NULL,
                    &workshop->relics[i].layer);
    }
    for (int32_t i = 0; i < book->boss_count; i++) {
        inspect_all(inspection, (BattleSide){0}, &book->bosses[i], &workshop->bosses[i]);
    }
    inspect_upgrades(inspection);
}

// With every card upgraded, which only adds to what the relics have to get along with.
static void inspect_pairs(Inspection *inspection, int32_t share) {
    const RelicWork *relics = inspection->book->workshop->relics;
    BattleSide side = {.relic_count = 2};
    memset(side.upgraded, true, sizeof side.upgraded);
    for (int32_t later = 1; later < inspection->book->relic_count; later++) {
        for (int32_t earlier = 0; earlier < later && !faults_are_too_many(inspection->faults);
             earlier++) {
            side.relics[0] = earlier;
            side.relics[1] = later;
            for (int32_t battle = (earlier + later) % share;
                 battle < inspection->deck_count / SIDE_COUNT &&
                 inspect(inspection, side, NULL, battle, &relics[later].layer,
                         relics[earlier].layer.id);) {
                battle += share;
            }
        }
    }
}

bool battle_rules_check(const RelicBook *book, int32_t share, Faults *faults) {
    const int32_t before = faults->count;
    Inspection *inspection = calloc(1, sizeof *inspection);
    if (inspection == NULL) {
        return fault_at(faults, (Place){"expedition", 1}, "out of memory");
    }
    inspection->book = book;
    inspection->faults = faults;
    deal_decks(inspection);
    inspect_singles(inspection);
    if (faults->count == before) {
        inspect_pairs(inspection, max_i32(min_i32(share, inspection->deck_count / SIDE_COUNT), 1));
    }
    free(inspection);
    return faults->count == before;
}
