// From the flags to the first screen.
#include <stdio.h>

#include "app/deck_choice.h"
#include "app/offline.h"
#include "app/route.h"
#include "base/text.h"
#include "base/utf8.h"
#include "flags.h"
#include "gfx/coverage.h"
#include "online/invite.h"

static bool refuse_mode(const Rules *rules, const char *wanted, Error *error) {
    error_set(error, "there is no mode \"%s\"; the modes are %s", wanted, rules->modes[0].id);
    for (int32_t i = 1; i < rules->mode_count; i++) {
        error_set(error, "%s, %s", error->message, rules->modes[i].id);
    }
    return false;
}

static bool refuse_arena(const Rules *rules, const Mode *mode, const char *wanted, Error *error) {
    error_set(error, "%s has no arena \"%s\"; its arenas are %s", mode->id, wanted,
              rules->arenas[mode->arenas[0]].id);
    for (int32_t i = 1; i < mode->arena_count; i++) {
        error_set(error, "%s, %s", error->message, rules->arenas[mode->arenas[i]].id);
    }
    return false;
}

static bool read_mode(const Flags *flags, const Rules *rules, ModeChoice *choice, Error *error) {
    *choice = mode_choice_named(rules, flags->mode != NULL ? flags->mode : "",
                                flags->arena != NULL ? flags->arena : "");
    if (flags->mode != NULL && rules_find_mode(rules, flags->mode) == NONE) {
        return refuse_mode(rules, flags->mode, error);
    }
    if (flags->arena != NULL && rules_find_arena(rules, flags->arena) != choice->arena) {
        return refuse_arena(rules, &rules->modes[choice->mode], flags->arena, error);
    }
    return true;
}

static bool is_address(const char *text, Error *error) {
    JoinTarget target;
    return text == NULL || online_parse_target(text, DEFAULT_PORT, &target, error);
}

static bool start_network(const Flags *flags, App *app, ModeChoice choice, Error *error) {
    Route route = {.network = {.choice = choice, .skip_lobby = true, .error = error}};
    if (flags->host) {
        route.to = ROUTE_HOST;
    } else if (flags->join != NULL) {
        route.to = flags->quick ? ROUTE_QUICK : ROUTE_JOIN;
        route.network.mode_id = app->rules->modes[choice.mode].id;
        route.network.address = flags->join;
    } else if (flags->watch != NULL) {
        route.to = ROUTE_WATCH;
        route.network.address = flags->watch;
    } else if (flags->rejoin) {
        route.to = ROUTE_REJOIN;
    } else {
        return true;
    }
    return app_open(app, route);
}

// The menus open on what the flags chose.
static void preselect(const Flags *flags, App *app, ModeChoice choice) {
    Settings *settings = profile_settings(app->profile);
    if (flags->mode != NULL || flags->arena != NULL) {
        utf8_copy_clean(settings->mode, sizeof settings->mode, app->rules->modes[choice.mode].id);
        utf8_copy_clean(settings->arena, sizeof settings->arena,
                        app->rules->arenas[choice.arena].id);
    }
}

static void warn_about_name(App *app) {
    if (app->options.name != NULL && !coverage_has_all(app->options.name)) {
        fputs("glyph-royale: --name: " COVERAGE_WARNING "\n", stderr);
        app_toast(app, TOAST_INFO, "Your name: " COVERAGE_WARNING);
    }
}

Launch flags_launch(const Flags *flags, App *app, Error *error) {
    OfflineRequest request = {0};
    if (!read_mode(flags, app->rules, &request.choice, error) ||
        !flags_read_seats(flags, app, &request, error) || !is_address(flags->join, error) ||
        !is_address(flags->watch, error) || !is_address(app->options.server, error) ||
        (flags->host &&
         !online_check_players(&app->rules->modes[request.choice.mode], app->options.play.format,
                               app->options.players, error))) {
        return LAUNCH_WRONG_USAGE;
    }
    preselect(flags, app, request.choice);
    warn_about_name(app);
    if (flags->hotseat || flags->vs != NULL || flags->host) {
        deck_choice_warn(app, request.choice.mode);
    }
    if (flags->hotseat || flags->vs != NULL) {
        offline_start(app, &request);
    } else if (flags->file != NULL) {
        app_open(app,
                 (Route){.to = ROUTE_REPLAY, .source = {.path = flags->file, .outside = true}});
    } else if (!start_network(flags, app, request.choice, error)) {
        return LAUNCH_FAILED;
    }
    if (app_failure(app) != NULL) {
        error_set(error, "%s", app_failure(app));
        return LAUNCH_FAILED;
    }
    return LAUNCH_DONE;
}
