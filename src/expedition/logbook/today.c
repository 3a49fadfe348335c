// Today's run: its one try, and the streak.
#include <stdlib.h>

#include "base/hash.h"
#include "expedition/words.h"
#include "internal.h"
#include "profile/claim.h"

// Not "is no later than the last": one wrong clock would then shut out every day up to it.
static bool has_tried(const Career *career, int32_t day) {
    bool tried = career->last_day == day;
    for (int32_t i = 0; i < career->past_count; i++) {
        tried = tried || career->past[i].day == day;
    }
    return tried;
}

// A traveller's calendar can go back a day.
static int32_t streak_on(const Career *career, int32_t day) {
    return abs_i32(day - career->last_day) <= 1 ? career->streak : 0;
}

int32_t logbook_streak(const Logbook *logbook, int32_t day) {
    return streak_on(logbook_career(logbook), day);
}

bool logbook_can_begin_day(const Logbook *logbook, int32_t day, Error *error) {
    const Run *run = logbook_run(logbook, SLOT_DAILY);
    if (run_is_live(run)) {
        return error_set(error, "The run of %s is under way. Finish it or give it up first.",
                         day_words(run->day).text);
    }
    if (has_tried(logbook_career(logbook), day)) {
        return error_set(error, "You have had today's try. A new run comes at midnight.");
    }
    return logbook->book->is_built_in || error_set(error, NEEDS_OWN_RULES);
}

RunRequest expedition_day_request(const Expedition *book, int32_t day) {
    return (RunRequest){
        .seed = hash_mix(HASH_START, (uint64_t)day), .start = day % book->start_count, .day = day};
}

bool logbook_begin_day(Logbook *logbook, int32_t day, Error *error) {
    if (!logbook_can_begin_day(logbook, day, error)) {
        return false;
    }
    Career *career = &logbook->saved->career;
    if (day != career->last_day - 1) {
        career->streak = streak_on(career, day) + 1;
        career->best_streak = max_i32(career->best_streak, career->streak);
        career->last_day = day;
    }
    const RunRequest request = expedition_day_request(logbook->book, day);
    run_begin(logbook->book, &request, &logbook->saved->runs[SLOT_DAILY]);
    return logbook_commit(logbook, SLOT_DAILY, true);
}

Glance logbook_glance(const Profile *profile, int32_t day) {
    Glance glance = {0};
    SavedExpeditions *saved = malloc(sizeof *saved);
    if (saved != NULL) {
        profile_peek(profile, LOGBOOK_FILE, &stored_expeditions, saved);
        for (int32_t slot = 0; slot < SLOT_COUNT; slot++) {
            glance.under_way[slot] = run_is_live(&saved->runs[slot]);
        }
        glance.day_is_open = !has_tried(&saved->career, day);
        glance.streak = streak_on(&saved->career, day);
    }
    free(saved);
    return glance;
}
