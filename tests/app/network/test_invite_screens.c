// A code in the lobby and in Join, on loopback. No router is asked: tests/online/invites does that.
#include "support/testing.h"

#include "app/frame/frame.h"
#include "app/network/party.h"
#include "base/utf8.h"
#include "online/internal.h"

static Invite give_code(Party *party) {
    Online *online = party_rig(party, ADA)->app->online;
    const Invite invite = {{IP_LOOPBACK, party->port},
                           .secret = room_server_invite_secret(online->station.server)};
    room_server_set_admission(online->station.server, ADMIT_INVITED);
    online_give_invite(online, &invite);
    party_run_ms(party, 100);
    return invite;
}

static void put_on_clipboard(Rig *rig, const char *code) {
    utf8_copy_clean(rig->app->frame->clipboard, CLIPBOARD_SIZE,
                    message_of("%300s come along: %s.", "Hi!", code).text);
}

TEST(the_host_copies_a_code_and_a_friend_pastes_it_from_a_long_message) {
    Party party = party_meet("royale", 1);
    Rig *ada = party_rig(&party, ADA);
    rig_expect(ada, "Invite");
    Invite invite = give_code(&party);
    const InviteCode code = invite_code(&invite);
    rig_expect(ada, code.text);
    rig_assert_all_within_reach(ada);
    party_click(&party, ADA, "Copy");
    assert_string_equal(ada->app->frame->clipboard, code.text);
    assert_true(party_view(&party, ADA)->state.settings.delay_from_ping);

    Rig *bo = party_rig(&party, BO);
    rig_click_text(bo, "Join");
    put_on_clipboard(bo, message_of("%.27s", code.text).text);
    rig_click_text(bo, "Paste");
    rig_click_text(bo, "Watch");
    rig_expect(bo, "This invite code is mistyped");

    invite.secret.bits ^= 1U;
    put_on_clipboard(bo, invite_code(&invite).text);
    rig_click_text(bo, "Paste");
    rig_click_text(bo, "Watch");
    party_await(&party, BO, "no longer good");
    rig_click_text(bo, "OK");

    // The field still holds the old one.
    put_on_clipboard(bo, code.text);
    rig_control(bo, 'v');
    rig_expect(bo, code.text);
    rig_key(bo, KEY_ENTER);
    party_await_screen(&party, BO, "lobby");
    assert_int_equal(profile_settings(bo->app->profile)->recent_count, 0);
    party_end(&party);
}

TEST(a_failure_is_told_once_with_the_other_way) {
    Party party = party_meet("royale", 1);
    Rig *ada = party_rig(&party, ADA);
    ada->app->online->invite = (InviteStatus){
        INVITE_FAILED, .reason = router_explain((RouterStatus){.state = ROUTER_BEHIND_ROUTER})};
    party_await(&party, ADA, "second router");
    rig_expect(ada, "server");
    rig_assert_all_within_reach(ada);
    party_click(&party, ADA, "Close");
    assert_false(rig_draws(ada, "second router"));
    rig_expect(ada, "Invite");
    assert_false(party_view(&party, ADA)->state.settings.delay_from_ping);
    party_end(&party);
}

TEST(the_other_way_closes_the_room_and_leads_to_the_servers) {
    Party party = party_meet("royale", 1);
    Rig *ada = party_rig(&party, ADA);
    ada->app->online->invite = (InviteStatus){INVITE_FAILED, .reason = message_of("No.")};
    party_click(&party, ADA, "Use a server");
    rig_expect_screen(ada, "servers");
    assert_null(ada->app->online);
    rig_key(ada, KEY_ESCAPE);
    rig_expect_screen(ada, "title");
    party_end(&party);
}

TEST(without_a_connection_nothing_is_advised_that_needs_one) {
    Party party = party_meet("royale", 1);
    Rig *ada = party_rig(&party, ADA);
    ada->app->online->invite =
        (InviteStatus){INVITE_FAILED, .reason = message_of("No."), .offline = true};
    party_await(&party, ADA, "Friends on your own network");
    assert_false(rig_draws(ada, "server"));
    rig_assert_all_within_reach(ada);
    party_end(&party);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_host_copies_a_code_and_a_friend_pastes_it_from_a_long_message),
        cmocka_unit_test(a_failure_is_told_once_with_the_other_way),
        cmocka_unit_test(the_other_way_closes_the_room_and_leads_to_the_servers),
        cmocka_unit_test(without_a_connection_nothing_is_advised_that_needs_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
