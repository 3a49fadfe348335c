// The record of Teams matches and of forfeits.
#include <string.h>

#include "os/file.h"
#include "profile/profile_rig.h"
#include "profile/record.h"
#include "replay/recorded.h"
#include "support/shipped.h"
#include "support/testing.h"

static void assert_only(const TallyList *list, Tally expected) {
    assert_int_equal(list->count, 1);
    assert_string_equal(list->items[0].name, expected.name);
    assert_int_equal(list->items[0].wins, expected.wins);
    assert_int_equal(list->items[0].losses, expected.losses);
    assert_int_equal(list->items[0].forfeit_wins, expected.forfeit_wins);
    assert_int_equal(list->items[0].forfeit_losses, expected.forfeit_losses);
}

// Ada and Bo against Zoë and Yan, as if over the network. Red forfeits.
static void count_teams(Profile *profile, int32_t seat, void (*change)(LogHeader *header)) {
    Match *match = recorded_match("teams", 1, 0);
    recorded_forfeit(match, SIDE_RED);
    LogHeader header = *match_header(match);
    for (int32_t each = 0; each < MAX_SEATS; each++) {
        header.players[each].kind = PLAYER_PEER;
    }
    if (change != NULL) {
        change(&header);
    }
    profile_count_match(profile, shipped_rules(), &header, match_state(match), seat);
    match_destroy(match);
}

static void swap_reds(LogHeader *header) {
    const LogPlayer first = header->players[1];
    header->players[1] = header->players[3];
    header->players[3] = first;
}

TEST(a_teams_match_counts_once_against_the_pair_and_with_the_partner_in_two_copies) {
    const Scratch scratch = scratch_create();
    Profile *first = profile_in(&scratch);
    Profile *second = profile_in(&scratch);
    count_teams(first, 2, NULL);
    count_teams(second, 2, swap_reds);
    profile_close(first);
    profile_close(second);

    Profile *profile = profile_in(&scratch);
    assert_warnings(profile, 0, "");
    assert_only(&profile_record(profile)->opponents, (Tally){"Yan & Zoë", 2, 0, 0, 2, 0});
    assert_only(&profile_record(profile)->partners, (Tally){"Ada", 2, 0, 0, 2, 0});
    assert_int_equal(profile_record(profile)->decks.items[0].wins, 2);
    profile_close(profile);
    scratch_remove(&scratch);
}

static void lengthen_blues(LogHeader *header) {
    memset(header->players[0].name, 'a', PLAYER_NAME_SIZE - 1);
    memset(header->players[2].name, 'b', PLAYER_NAME_SIZE - 1);
}

TEST(a_forfeit_is_a_loss_and_the_two_longest_names_are_kept_whole) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    count_teams(profile, 3, lengthen_blues);
    profile_close(profile);
    profile = profile_in(&scratch);
    assert_only(&profile_record(profile)->partners, (Tally){"Zoë", 0, 1, 0, 0, 1});
    assert_int_equal(strlen(profile_record(profile)->opponents.items[0].name),
                     2 * (PLAYER_NAME_SIZE - 1) + strlen(" & "));
    profile_close(profile);
    scratch_remove(&scratch);
}

static void seat_person_in_red2(LogHeader *header) {
    header->players[3].kind = PLAYER_PERSON;
}

TEST(a_match_against_someone_at_this_machine_counts_only_for_their_side) {
    const Scratch scratch = scratch_create();
    Profile *profile = profile_in(&scratch);
    count_teams(profile, 0, seat_person_in_red2);
    assert_int_equal(profile_record(profile)->opponents.count, 0);
    count_teams(profile, 1, seat_person_in_red2);
    assert_only(&profile_record(profile)->partners, (Tally){"Yan", 0, 1, 0, 0, 1});
    profile_close(profile);
    scratch_remove(&scratch);
}

TEST(a_record_of_the_first_version_opens_whole_and_is_added_to) {
    static const char old[] = "[file]\nversion = 1\n[opponent 1]\nname = Yan & Zoë\nwins = 7\n"
                              "losses = 3\ndraws = 0\n";
    const Scratch scratch = scratch_create();
    assert_true(os_file_replace(scratch_path(&scratch, "record.ini").text, old, strlen(old), NULL));
    Profile *profile = profile_in(&scratch);
    assert_warnings(profile, 0, "");
    count_teams(profile, 0, NULL);
    assert_only(&profile_record(profile)->opponents, (Tally){"Yan & Zoë", 8, 3, 0, 1, 0});
    profile_close(profile);
    scratch_remove(&scratch);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(
            a_teams_match_counts_once_against_the_pair_and_with_the_partner_in_two_copies),
        cmocka_unit_test(a_forfeit_is_a_loss_and_the_two_longest_names_are_kept_whole),
        cmocka_unit_test(a_match_against_someone_at_this_machine_counts_only_for_their_side),
        cmocka_unit_test(a_record_of_the_first_version_opens_whole_and_is_added_to),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
