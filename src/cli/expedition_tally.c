#include "expedition_tally.h"

static void add_result(WinRate *score, bool won) {
    win_rate_add(score, won ? RESULT_BLUE : RESULT_RED, SIDE_BLUE);
}

static int64_t wins(WinRate score) {
    return score.half_points / 2;
}

static void add_fight(FightTally *tally, const RunReport *report, int32_t visit) {
    add_result(&tally->score, report->run.visits[visit].outcome == OUTCOME_WON);
    tally->ticks += report->lengths[visit];
    tally->damage += report->damage[visit];
}

static void add_visit(RunTally *tally, const RunReport *report, int32_t index) {
    const StopVisit *visit = &report->run.visits[index];
    if (stop_is_fought(visit->kind)) {
        add_fight(&tally->kinds[visit->kind], report, index);
    }
    if (visit->kind == STOP_BOSS) {
        add_fight(&tally->bosses[relic_book_find_boss(tally->book->relics, visit->id)], report,
                  index);
        tally->acts_passed[visit->act] += visit->outcome == OUTCOME_WON;
    } else if (stop_has_foe(visit->kind)) {
        add_fight(&tally->foes[expedition_find_foe(tally->book, visit->id)], report, index);
    }
}

void run_tally_add(RunTally *tally, const RunReport *report) {
    const Run *run = &report->run;
    const bool won = run->phase == RUN_WON;
    const int32_t battles = run_count_battles(run, NULL);
    add_result(&tally->runs, won);
    add_result(&tally->starts[expedition_find_start(tally->book, run->start)], won);
    tally->battles += battles;
    if (won) {
        tally->won_ticks += run->fought;
        tally->won_stops += run->visit_count;
        tally->won_battles += battles;
    }
    for (int32_t i = 0; i < run->visit_count; i++) {
        add_visit(tally, report, i);
    }
    for (int32_t i = 0; i < run->relic_count; i++) {
        const int32_t relic = relic_book_find_relic(tally->book->relics, run->relics[i]);
        if (i < report->gifts) {
            add_result(&tally->given[relic], won);
        } else {
            tally->taken[relic]++;
        }
    }
}

// In tenths.
static int64_t mean(int64_t sum, int64_t count) {
    return count == 0 ? 0 : (sum * 10 + count / 2) / count;
}

static WinRate without(const RunTally *tally, int32_t relic) {
    return (WinRate){tally->runs.games - tally->given[relic].games,
                     tally->runs.half_points - tally->given[relic].half_points};
}

static void write_fights(Json *json, const char *id, const FightTally *fights) {
    const int64_t count = fights->score.games;
    json_begin_object(json, NULL);
    json_string(json, "id", id);
    json_int(json, "fought", count);
    json_int(json, "lost", count - wins(fights->score));
    json_decimal(json, "mean_seconds", mean(fights->ticks, count * TICKS_PER_SECOND), 1);
    json_decimal(json, "mean_damage", mean(fights->damage, count), 1);
    json_end_object(json);
}

static void write_runs(Json *json, const char *key, WinRate score) {
    json_begin_object(json, key);
    json_int(json, "runs", score.games);
    json_int(json, "won", wins(score));
    json_end_object(json);
}

static void write_opponents(Json *json, const RunTally *tally) {
    const Expedition *book = tally->book;
    json_begin_list(json, "stops");
    for (StopKind kind = STOP_BATTLE; kind <= STOP_BOSS; kind++) {
        if (stop_is_fought(kind)) {
            write_fights(json, stop_kind_id(kind), &tally->kinds[kind]);
        }
    }
    json_end_list(json);
    json_begin_list(json, "bosses");
    for (int32_t i = 0; i < book->relics->boss_count; i++) {
        write_fights(json, book->relics->bosses[i].emblem.id, &tally->bosses[i]);
    }
    json_end_list(json);
    json_begin_list(json, "foes");
    for (int32_t i = 0; i < book->foe_count; i++) {
        write_fights(json, book->foes[i].id, &tally->foes[i]);
    }
    json_end_list(json);
}

static void write_holdings(Json *json, const RunTally *tally) {
    const Expedition *book = tally->book;
    json_begin_object(json, "starts");
    for (int32_t i = 0; i < book->start_count; i++) {
        write_runs(json, book->starts[i].id, tally->starts[i]);
    }
    json_end_object(json);
    json_begin_list(json, "relics");
    for (int32_t i = 0; i < book->relics->relic_count; i++) {
        json_begin_object(json, NULL);
        json_string(json, "id", book->relics->relics[i].emblem.id);
        json_int(json, "taken", tally->taken[i]);
        write_runs(json, "given", tally->given[i]);
        write_runs(json, "not_given", without(tally, i));
        json_end_object(json);
    }
    json_end_list(json);
}

bool run_tally_print_json(const RunTally *tally, FILE *out) {
    const int64_t won = wins(tally->runs);
    Json json = {0};
    json_begin_object(&json, NULL);
    json_string(&json, "bot", bot_level_name(tally->bot));
    json_int(&json, "level", tally->level + 1);
    json_int(&json, "runs", tally->runs.games);
    json_int(&json, "won", won);
    win_rate_to_json(&json, "rate", tally->runs);
    json_decimal(&json, "mean_battles", mean(tally->battles, tally->runs.games), 1);
    json_begin_object(&json, "won_run");
    json_decimal(&json, "mean_stops", mean(tally->won_stops, won), 1);
    json_decimal(&json, "mean_battles", mean(tally->won_battles, won), 1);
    json_decimal(&json, "mean_seconds", mean(tally->won_ticks, won * TICKS_PER_SECOND), 1);
    json_end_object(&json);
    json_begin_list(&json, "acts_passed");
    for (int32_t act = 0; act < tally->book->act_count; act++) {
        json_int(&json, NULL, tally->acts_passed[act]);
    }
    json_end_list(&json);
    write_opponents(&json, tally);
    write_holdings(&json, tally);
    json_end_object(&json);
    return json_print(&json, out);
}

static double ratio(int64_t sum, int64_t count) {
    return count == 0 ? 0 : (double)sum / (double)count;
}

static void print_fights(FILE *out, const char *name, const FightTally *fights) {
    const int64_t count = fights->score.games;
    fprintf(out, "%-20s %7lld %6.1f %8.0f %7.0f\n", name, (long long)count,
            100 * ratio(count - wins(fights->score), count),
            ratio(fights->ticks, count * TICKS_PER_SECOND), ratio(fights->damage, count));
}

static Message rate_words(WinRate score) {
    const Estimate estimate = win_rate_estimate(score);
    return score.games == 0 ? message_of("-")
                            : message_of("%.1f%% (%.1f-%.1f)", estimate.rate / 100.0,
                                         estimate.low / 100.0, estimate.high / 100.0);
}

static void print_holdings(const RunTally *tally, FILE *out) {
    const Expedition *book = tally->book;
    if (tally->start == NULL) {
        fprintf(out, "\n%-20s %7s  won\n", "start", "runs");
        for (int32_t i = 0; i < book->start_count; i++) {
            fprintf(out, "%-20s %7lld  %s\n", book->starts[i].id, (long long)tally->starts[i].games,
                    rate_words(tally->starts[i]).text);
        }
    }
    if (tally->gifts > 0) {
        fprintf(out, "\n%-20s %7s  %-20s won without\n", "relic", "given", "won with it");
        for (int32_t i = 0; i < book->relics->relic_count; i++) {
            fprintf(out, "%-20s %7lld  %-20s %s\n", book->relics->relics[i].emblem.id,
                    (long long)tally->given[i].games, rate_words(tally->given[i]).text,
                    rate_words(without(tally, i)).text);
        }
    }
}

bool run_tally_print(const RunTally *tally, FILE *out) {
    const Expedition *book = tally->book;
    const int64_t won = wins(tally->runs);
    fprintf(out, "%s won %lld of %lld runs at level %d: %s, with %.1f battles a run.\n",
            bot_level_name(tally->bot), (long long)won, (long long)tally->runs.games,
            tally->level + 1, rate_words(tally->runs).text,
            ratio(tally->battles, tally->runs.games));
    if (won > 0) {
        fprintf(out,
                "A run that was won had %.1f stops and %.1f battles, and %.1f minutes of play.\n",
                ratio(tally->won_stops, won), ratio(tally->won_battles, won),
                ratio(tally->won_ticks, won * 60 * TICKS_PER_SECOND));
    }
    for (int32_t act = 0; act < book->act_count; act++) {
        fprintf(out, "%s %.1f%% passed act %d", act == 0 ? "Of all runs," : ",",
                100 * ratio(tally->acts_passed[act], tally->runs.games), act + 1);
    }
    fprintf(out, ".\n\n%-20s %7s %6s %8s %7s\n", "", "fought", "lost %", "seconds", "damage");
    for (StopKind kind = STOP_BATTLE; kind <= STOP_BOSS; kind++) {
        if (stop_is_fought(kind)) {
            print_fights(out, stop_kind_id(kind), &tally->kinds[kind]);
        }
    }
    for (int32_t i = 0; i < book->relics->boss_count; i++) {
        print_fights(out, message_of("  %s", book->relics->bosses[i].emblem.id).text,
                     &tally->bosses[i]);
    }
    print_holdings(tally, out);
    return fflush(out) == 0;
}
