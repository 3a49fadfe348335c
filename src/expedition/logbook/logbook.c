// The steps that the logbook saves, and what a finished run leaves in the career.
#include <string.h>

#include "base/utf8.h"
#include "expedition/words.h"
#include "internal.h"
#include "os/clock.h"
#include "profile/claim.h"

const Run *logbook_run(const Logbook *logbook, RunSlot slot) {
    return &logbook->saved->runs[slot];
}

const Career *logbook_career(const Logbook *logbook) {
    return &logbook->saved->career;
}

bool logbook_can_play(const Logbook *logbook, RunSlot slot, Error *error) {
    const Run *run = logbook_run(logbook, slot);
    Error lack;
    if (run->phase == RUN_NONE) {
        return error_set(error, "There is no run.");
    }
    if (slot == SLOT_DAILY && run_is_live(run) && !logbook->book->is_built_in) {
        return error_set(error, NEEDS_OWN_RULES " It waits until they are off.");
    }
    return run_fits(logbook->book, run, &lack) ||
           error_set(error,
                     "This run was begun with other mods or data: %s now. It is kept, and goes on "
                     "when they are back.",
                     lack.message);
}

Message logbook_start_lock(const Logbook *logbook, int32_t start) {
    const int32_t wins = logbook_career(logbook)->wins;
    const int32_t lacking = logbook->book->starts[start].wins - wins;
    if (lacking <= 0) {
        return (Message){""};
    }
    return lacking == 1 ? message_of("Win %s run", wins == 0 ? "a" : "another")
                        : message_of("Win %d %sruns", lacking, wins == 0 ? "" : "more ");
}

Message logbook_level_lock(const Logbook *logbook, int32_t level) {
    if (level <= logbook_career(logbook)->levels_won) {
        return (Message){""};
    }
    return message_of("Win at level %d", level);
}

Message logbook_opened(const Logbook *logbook, RunSlot slot) {
    return logbook->opened[slot];
}

// For a win that is not yet counted.
static Message word_opened(const Expedition *book, const Career *career, const Run *run) {
    Text list = {0};
    for (const Start *start = book->starts; start < book->starts + book->start_count; start++) {
        if (start->wins == career->wins + 1) {
            text_format(&list, "%sthe %s deck", list.size > 0 ? ", " : "", start->name);
        }
    }
    const int32_t next = run->level + 1;
    if (next > career->levels_won && next < book->level_count) {
        text_format(&list, "%slevel %d, %s", list.size > 0 ? " and " : "", next + 1,
                    book->levels[next].name);
    }
    const Message words =
        list.size > 0 ? message_of("Now open: %s.", text_string(&list)) : (Message){""};
    text_free(&list);
    return words;
}

static void remember(const Expedition *book, const Run *run, PastRun *past) {
    const int32_t start = expedition_find_start(book, run->start);
    past->date = os_wall_seconds();
    past->day = run->day;
    past->level = run->level;
    past->won = run->phase == RUN_WON;
    run_count_battles(run, &past->battles_won);
    utf8_copy_clean(past->start, sizeof past->start,
                    start == NONE ? run->start : book->starts[start].name);
    utf8_copy_clean(past->standing, sizeof past->standing, run_standing(book, run).text);
    for (; past->card_count < run->card_count; past->card_count++) {
        memcpy(past->cards[past->card_count], run->cards[past->card_count].card, ID_SIZE);
    }
    past->relic_count = run->relic_count;
    memcpy(past->relics, run->relics, sizeof past->relics);
}

bool logbook_commit(Logbook *logbook, RunSlot slot, bool stepped) {
    if (!stepped) {
        return false;
    }
    const Run *run = logbook_run(logbook, slot);
    Career *career = &logbook->saved->career;
    logbook->opened[slot] = (Message){""};
    if (run->phase == RUN_WON) {
        logbook->opened[slot] = word_opened(logbook->book, career, run);
        career->wins++;
        career->levels_won = max_i32(career->levels_won, run->level + 1);
    }
    if (run_is_over(run)) {
        career->runs++;
        remember(logbook->book, run, career_add_past(career));
    }
    profile_save_claim(logbook->profile);
    return true;
}

bool logbook_begin(Logbook *logbook, int32_t start, int32_t level, uint64_t seed, Error *error) {
    const Expedition *book = logbook->book;
    Run *run = &logbook->saved->runs[SLOT_ORDINARY];
    if (run_is_live(run)) {
        return error_set(error, "A run is under way. Finish it or give it up first.");
    }
    if (start < 0 || start >= book->start_count || level < 0 || level >= book->level_count ||
        logbook_start_lock(logbook, start).text[0] != '\0' ||
        logbook_level_lock(logbook, level).text[0] != '\0') {
        return error_set(error, "That deck or level is not open yet.");
    }
    run_begin(book, &(RunRequest){.seed = seed, .level = level, .start = start}, run);
    return logbook_commit(logbook, SLOT_ORDINARY, true);
}

bool logbook_go(Logbook *logbook, RunSlot slot, int32_t lane) {
    return logbook_commit(logbook, slot,
                          logbook_can_play(logbook, slot, NULL) &&
                              run_go(logbook->book, &logbook->saved->runs[slot], lane));
}

bool logbook_take(Logbook *logbook, RunSlot slot, int32_t offer, int32_t held) {
    return logbook_commit(logbook, slot,
                          logbook_can_play(logbook, slot, NULL) &&
                              run_take(logbook->book, &logbook->saved->runs[slot], offer, held));
}

bool logbook_leave(Logbook *logbook, RunSlot slot) {
    return logbook_commit(logbook, slot,
                          logbook_can_play(logbook, slot, NULL) &&
                              run_leave(logbook->book, &logbook->saved->runs[slot]));
}

bool logbook_give_up(Logbook *logbook, RunSlot slot) {
    return logbook_commit(logbook, slot, run_give_up(&logbook->saved->runs[slot]));
}
