#include "crowd.h"

#include "base/utf8.h"
#include "support/port.h"
#include "support/testing.h"

enum {
    FRAME_MS = 33,
    SETTLING_MS = 200,
    PATIENCE_MS = 10000,
};

Crowd crowd_open(const char *host_name, const char *mode) {
    Crowd crowd = {.rig = rig_open()};
    App *app = crowd.rig.app;
    Settings *settings = profile_settings(app->profile);
    utf8_copy_clean(settings->mode, sizeof settings->mode, mode);
    app->options.name = host_name;
    app->options.port = free_udp_port();
    app->one_clock = true;
    app->hidden = true; // no match behind the title
    rig_run_ms(&crowd.rig, 0);
    rig_click_text(&crowd.rig, "Host");
    crowd_run_ms(&crowd, SETTLING_MS);
    rig_expect_screen(&crowd.rig, "lobby");
    return crowd;
}

void crowd_close(Crowd *crowd) {
    for (int32_t i = 0; i < crowd->count; i++) {
        online_leave(crowd->guests[i]);
        profile_close(crowd->profiles[i]);
    }
    rig_close(&crowd->rig);
}

void crowd_invite(Crowd *crowd, const char *name, BotLevel level) {
    const App *app = crowd->rig.app;
    const int32_t i = crowd->count++;
    const Message folder = message_of("guest-%d", (int)i);
    crowd->profiles[i] = profile_open(scratch_path(&crowd->rig.scratch, folder.text).text, NULL);
    const OnlineOptions options = {.content = app->content,
                                   .profile = crowd->profiles[i],
                                   .persons = {{.name = name}},
                                   .port = (uint16_t)app->options.port,
                                   .discover = DISCOVER_OFF,
                                   .unattended = true,
                                   .has_player = true,
                                   .player.level = level,
                                   .clock_ms = &app->now_ms};
    crowd->guests[i] = online_join(&options, "127.0.0.1", NULL);
    assert_non_null(crowd->guests[i]);
    const RoomView *view = online_view(crowd->guests[i]);
    for (int32_t ms = 0; ms < PATIENCE_MS && view->stage == ROOM_CONNECTING; ms += FRAME_MS) {
        crowd_run_ms(crowd, FRAME_MS);
    }
    assert_int_equal(view->stage, ROOM_LOBBY);
}

void crowd_run_ms(Crowd *crowd, int32_t milliseconds) {
    for (; milliseconds > 0; milliseconds -= FRAME_MS) {
        rig_run_ms(&crowd->rig, FRAME_MS);
        for (int32_t i = 0; i < crowd->count; i++) {
            online_update(crowd->guests[i]);
        }
    }
}

void crowd_request(Crowd *crowd, RoomRequest request) {
    room_client_request(online_client(crowd->rig.app->online), &request);
    crowd_run_ms(crowd, SETTLING_MS);
}

const RoomView *crowd_view(const Crowd *crowd) {
    return online_view(crowd->rig.app->online);
}
