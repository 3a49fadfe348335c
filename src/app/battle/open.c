// The ways into a battle.
#include <string.h>

#include "app/openers.h"
#include "os/clock.h"
#include "programs.h"
#include "screen.h"
#include "sim/readout.h"

static bool push(App *app, Match *match, const char *path, const BattleRequest *request) {
    Runner *runner = battle_start_runner(app, match, path);
    Battle *battle = runner != NULL ? app_push(app, &battle_screen) : NULL;
    if (battle == NULL) {
        runner_release(runner);
        battle_release_script(&request->script);
        return false;
    }
    *battle = (Battle){.app = app, .request = *request};
    // These are the caller's, and the match knows its rules and its arena.
    battle->request.like = NULL;
    battle->request.deal.arena = NULL;
    battle_hold(battle, runner);
    return true;
}

bool battle_start(App *app, const BattleRequest *request) {
    const Match *like = request->like;
    const Rules *rules = like != NULL ? match_rules(like) : app->rules;
    const PackBytes looks = like != NULL ? match_looks(like) : content_looks(app->content);
    LogHeader header = {
        .seed = request->deal.seed,
        .date = os_wall_seconds(),
        .kind = request->kind,
    };
    for (int32_t seat = 0; seat < rules->modes[request->deal.mode].seats; seat++) {
        header.players[seat] = request->players[seat];
    }
    memcpy(header.stage, request->stage, sizeof header.stage);
    DealRequest cards = request->deal;
    cards.cheats = true;
    Error error;
    Match *match = deck_deal(rules, &cards, &header.setup, &error)
                       ? match_create_with_looks(rules, looks, &header, &error)
                       : NULL;
    if (match == NULL || !programs_seat(app, match, request->program, &error)) {
        match_destroy(match);
        battle_release_script(&request->script);
        app_fail(app, error.message);
        return false;
    }
    return push(app, match, NULL, request);
}

void battle_open(App *app, Match *match, const char *path, const BattleScript *script) {
    BattleRequest request = battle_request_like(match);
    if (script != NULL) {
        request.script = *script;
    }
    programs_tell_of_stand_in(app, match);
    push(app, match, path, &request);
}

void battle_open_in_room(App *app, Runner *runner, BattleRoom room) {
    Battle *battle = app_push(app, room.report->unattended ? &big_battle_screen : &battle_screen);
    if (battle != NULL) {
        *battle = (Battle){.app = app, .room = room};
        battle_hold(battle, runner_hold(runner));
    }
    // The lobby may have been skipped, and it is the match's own rules that count.
    if (!mode_is_even(match_mode(runner_match(runner)))) {
        app_toast(app, TOAST_BAD, "In this match Blue and Red have different rules.");
    }
}
