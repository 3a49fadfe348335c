#include "expedition/words.h"

#include <string.h>

#include "internal.h"

static const struct {
    const char *name;
    char mark; // in the line for friends
    const char *about;
} kinds[STOP_KIND_COUNT] = {
    [STOP_NONE] = {"", ' ', ""},
    [STOP_BATTLE] = {"Battle", 'o', ""},
    [STOP_ELITE] = {"Elite", '!', ""},
    [STOP_PUZZLE] = {"Puzzle", '?', ""},
    [STOP_CAMP] = {"Camp", '^', "Rest for a night: see to your towers, or train a card."},
    [STOP_TRADER] = {"Trader", '$', "Spend your gold on cards, upgrades, relics and repairs."},
    [STOP_BOSS] = {"Boss", 'B', ""},
};

const char *stop_kind_name(StopKind kind) {
    return kinds[kind].name;
}

static const char *plural(int32_t count) {
    return count == 1 ? "" : "s";
}

static Message goal_words(int32_t goal) {
    return message_of("%s When time is up, both sides' towers crumble.",
                      goal == 0   ? "Bring down the king."
                      : goal == 1 ? "Take one tower."
                                  : "Take two towers.");
}

static bool offers_only_relics(const StopTerms *terms) {
    bool only = true;
    for (int32_t i = 0; i < terms->offers.count; i++) {
        only = only && terms->offers.items[i] == OFFERED_RELIC;
    }
    return only;
}

static Message prize_words(const Expedition *book, const Run *run, StopKind kind) {
    if (kind == STOP_BOSS && run->act + 1 >= book->act_count) {
        return message_of("The run is won.");
    }
    const StopTerms *terms = &book->terms[kind];
    const Percent mending = run_repair(book, run, terms->mending);
    const Percent rebuilding = run_repair(book, run, terms->rebuilding);
    Text text = {0};
    if (terms->offers.count > 0) {
        text_format(&text, " Choose %d of %d %s%s.", min_i32(terms->picks, terms->offers.count),
                    terms->offers.count, offers_only_relics(terms) ? "relic" : "prize",
                    plural(terms->offers.count));
    }
    if (terms->gold > 0) {
        text_format(&text, " Gain %d gold.", terms->gold);
    }
    if (mending > 0) {
        text_format(&text, " Towers mend by %d%%.", mending);
    }
    if (rebuilding > 0) {
        text_format(&text, " Fallen towers rise at %d%%.", rebuilding);
    }
    const Message words = message_of("%s", text.size > 0 ? text.bytes + 1 : "Nothing.");
    text_free(&text);
    return words;
}

static void word_puzzle(const Expedition *book, const Stop *stop, StopWords *words) {
    const Puzzle *puzzle = &book->campaign->puzzles[expedition_find_puzzle(book, stop->id)];
    words->name = message_of("%s", puzzle->name);
    words->about = message_of("%s", puzzle->about);
    words->goal =
        puzzle->allowed == 0
            ? message_of("Use %d elixir. Lose no tower health.", puzzle->elixir)
            : message_of("Use %d elixir. Lose at most %d health.", puzzle->elixir, puzzle->allowed);
    words->stake = message_of("One try. Fail, and each tower loses %d%% of its full health.",
                              book->terms[STOP_PUZZLE].stake);
    words->deck = puzzle->hand;
    words->arena = &book->rules->arenas[puzzle->venue.arena];
}

static void word_foe(const Expedition *book, const Run *run, const Stop *stop, StopWords *words) {
    const Opposition against = run_opposition(book, run, stop);
    words->name = message_of("%s", against.name);
    if (against.boss != NULL) {
        words->about = message_of("%s", against.boss->says);
        words->rule = message_of("%s", against.boss->emblem.about);
        words->emblem = &against.boss->emblem;
    } else {
        words->about = message_of("%s", against.foe->about);
        words->beaten = message_of("%s", against.foe->beaten);
    }
    words->goal = goal_words(book->terms[stop->kind].goal);
    words->stake = message_of("Damage to your towers stays. If your king falls, the run is over.");
    words->deck = against.side.deck.count > 0 ? against.side.deck : run_deck(book, run);
    words->arena =
        against.arena == NULL ? NULL : relic_book_find_arena(book->relics, against.arena);
    words->level = against.level;
    words->might =
        (Might){against.side.tower_health, against.side.elixir_rate, against.side.strength};
    words->relic_count = against.side.relic_count;
    memcpy(words->relics, against.side.relics, sizeof words->relics);
}

StopWords stop_words(const Expedition *book, const Run *run, const Stop *stop) {
    StopWords words = {.name = message_of("%s", kinds[stop->kind].name),
                       .about = message_of("%s", kinds[stop->kind].about)};
    if (stop->kind == STOP_PUZZLE) {
        word_puzzle(book, stop, &words);
    } else if (stop_has_foe(stop->kind)) {
        word_foe(book, run, stop, &words);
    }
    if (stop_is_fought(stop->kind)) {
        words.prize = prize_words(book, run, stop->kind);
    }
    return words;
}

static OfferWords card_words(const Expedition *book, const RunOffer *offer) {
    const int32_t index = rules_find_card(book->rules, offer->id);
    const Card *card = &book->rules->cards[index];
    const int32_t upgrade = relic_book_upgrade_for(book->relics, index);
    const bool is_new = offer->kind == OFFERED_CARD;
    OfferWords words = {.kind = is_new ? "New card" : "Upgrade",
                        .name = message_of("%s", card->name),
                        .about = message_of("%s", card->about)};
    if (upgrade != NONE && (offer->upgraded || !is_new)) {
        words.emblem = &book->relics->upgrades[upgrade].emblem;
        words.name = message_of("%s+", card->name);
        words.about = message_of("%s%s%s: %s", is_new ? card->about : "", is_new ? " " : "",
                                 words.emblem->name, words.emblem->about);
    }
    return words;
}

static OfferWords relic_words(const Expedition *book, const char *id) {
    const Emblem *emblem = &book->relics->relics[relic_book_find_relic(book->relics, id)].emblem;
    return (OfferWords){"Relic", message_of("%s", emblem->name), message_of("%s", emblem->about),
                        emblem};
}

static Message rebuilding_words(const Run *run, Percent amount) {
    const int32_t tower = run_fallen_tower(run);
    return message_of("%s tower stands again, with %d%% of its health.",
                      tower == NONE             ? "A fallen"
                      : tower == RUN_LEFT_TOWER ? "Your left"
                                                : "Your right",
                      amount);
}

OfferWords offer_words(const Expedition *book, const Run *run, const RunOffer *offer) {
    switch (offer->kind) {
    case OFFERED_CARD:
    case OFFERED_UPGRADE:
        break;
    case OFFERED_RELIC:
        return relic_words(book, offer->id);
    case OFFERED_MENDING:
        return (OfferWords){"Repair", message_of("Mend"),
                            message_of("Each standing tower regains up to %d%% of its health: %d "
                                       "in all.",
                                       offer->amount, run_mendable(book, run, offer->amount)),
                            NULL};
    case OFFERED_REBUILDING:
        return (OfferWords){"Repair", message_of("Rebuild"), rebuilding_words(run, offer->amount),
                            NULL};
    }
    return card_words(book, offer);
}

// With a space before it, or empty. A boss's prize may have raised them already.
static Message falls_words(const Run *before, const Run *run) {
    bool fell[RUN_TOWERS];
    for (RunTower tower = 0; tower < RUN_TOWERS; tower++) {
        fell[tower] = before->towers[tower] > 0 && run->last.damage[tower] >= before->towers[tower];
    }
    const bool both = fell[RUN_LEFT_TOWER] && fell[RUN_RIGHT_TOWER];
    if (!fell[RUN_LEFT_TOWER] && !fell[RUN_RIGHT_TOWER]) {
        return (Message){""};
    }
    const RunTower one = fell[RUN_LEFT_TOWER] ? RUN_LEFT_TOWER : RUN_RIGHT_TOWER;
    const char *which = both                    ? "left and right towers"
                        : one == RUN_LEFT_TOWER ? "left tower"
                                                : "right tower";
    if (run_is_over(run)) {
        return message_of(" Your %s fell.", which);
    }
    if (run->towers[one] > 0) {
        return message_of(" Your %s fell, but %s again.", which, both ? "stand" : "stands");
    }
    return message_of(" Your %s fell, and %s down until rebuilt at a camp or a trader.", which,
                      both ? "stay" : "stays");
}

Message aftermath_words(const Run *before, const Run *run) {
    const Aftermath *last = &run->last;
    const int32_t damage = aftermath_damage(last);
    const Message cost = damage == 0 ? message_of("Not a scratch on your towers.")
                                     : message_of("Your towers lost %d health.%s", damage,
                                                  falls_words(before, run).text);
    switch (last->outcome) {
    case OUTCOME_OPEN:
        break;
    case OUTCOME_WON:
        if (run->visit_count > 0 && run->visits[run->visit_count - 1].kind == STOP_PUZZLE) {
            return message_of("You gain %d gold.", last->gold);
        }
        return last->gold == 0 ? cost : message_of("%s You gain %d gold.", cost.text, last->gold);
    case OUTCOME_MISSED:
        return message_of("Failing costs your run's towers %d health.", damage);
    case OUTCOME_FALLEN:
        return message_of("Your king has fallen, and the run is over.");
    case OUTCOME_YIELDED:
        return message_of("You gave up, and the run is over.");
    }
    return (Message){""};
}

// The data may have lost it.
static const char *name_of(const Expedition *book, const Stop *stop) {
    const int32_t boss = relic_book_find_boss(book->relics, stop->id);
    const int32_t foe = expedition_find_foe(book, stop->id);
    if (stop->kind == STOP_BOSS) {
        return boss == NONE ? stop->id : book->relics->bosses[boss].emblem.name;
    }
    return foe == NONE ? stop->id : book->foes[foe].name;
}

Message run_standing(const Expedition *book, const Run *run) {
    const Stop *stop = run_stop(run);
    if (run->phase == RUN_WON) {
        return message_of("Won");
    }
    if (run->phase == RUN_LOST) {
        return run->last.outcome == OUTCOME_FALLEN && stop != NULL
                   ? message_of("Fell to %s in act %d", name_of(book, stop), run->act + 1)
                   : message_of("Gave up in act %d", run->act + 1);
    }
    return stop == NULL ? message_of("Act %d, setting out", run->act + 1)
                        : message_of("Act %d, stop %d", run->act + 1, run->row + 1);
}

Message run_share_line(const Expedition *book, const Run *run, int32_t streak) {
    Text line = {0};
    if (run->day != 0) {
        text_format(&line, "Glyph Royale %s", day_words(run->day).text);
    } else {
        text_format(&line, "Glyph Royale, level %d", run->level + 1);
    }
    text_format(&line, ": %s. [", run_standing(book, run).text);
    for (int32_t i = 0; i < run->visit_count; i++) {
        const StopVisit *visit = &run->visits[i];
        const bool failed = visit_went_wrong(visit);
        text_format(&line, "%s%c", i > 0 && visit->act != visit[-1].act ? " " : "",
                    failed ? 'x' : kinds[visit->kind].mark);
    }
    int32_t won = 0;
    run_count_battles(run, &won);
    text_format(&line, "] %d win%s in %s", won, plural(won),
                clock_text(run->fought / TICKS_PER_SECOND).text);
    if (streak > 1) {
        text_format(&line, ", %d days running", streak);
    }
    const Message words = message_of("%s", text_string(&line));
    text_free(&line);
    return words;
}
