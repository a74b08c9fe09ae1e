#pragma once

#include "engine/words/phrase.hpp"

// All that Kiroku says to players, on the display and in print. The command line and the log speak English directly.
namespace kiroku::say {

// Words.
inline constexpr MessageId black{"Black"};
inline constexpr MessageId white{"White"};
inline constexpr MessageId pass_move{"pass"};
inline constexpr MessageId on{"On"};
inline constexpr MessageId off{"Off"};
inline constexpr MessageId stones{"{} stone", "{} stones"};
inline constexpr MessageId moves{"{} move", "{} moves"};
inline constexpr MessageId prisoners{"{} prisoner", "{} prisoners"};
inline constexpr MessageId japanese{"Japanese"};
inline constexpr MessageId korean{"Korean"};
inline constexpr MessageId chinese{"Chinese"};
inline constexpr MessageId aga{"AGA"};
inline constexpr MessageId new_zealand{"New Zealand"};
inline constexpr MessageId ing{"Ing"};
inline constexpr MessageId tromp_taylor{"Tromp-Taylor"};
inline constexpr MessageId mindlounge{"MindLounge"};

// Results and the count.
inline constexpr MessageId wins_by{"{} wins by {}"};
inline constexpr MessageId captured_first{"{} captured first"};
inline constexpr MessageId wins_by_resignation{"{} wins by resignation"};
inline constexpr MessageId wins_on_time{"{} wins on time"};
inline constexpr MessageId wins_by_forfeit{"{} wins by forfeit"};
inline constexpr MessageId a_draw{"A draw"};
inline constexpr MessageId no_result{"No result"};
inline constexpr MessageId result_unknown{"Result unknown"};
inline constexpr MessageId item_territory{"territory"};
inline constexpr MessageId item_stones{"stones"};
inline constexpr MessageId item_prisoners{"prisoners"};
inline constexpr MessageId item_dead_stones{"dead stones"};
inline constexpr MessageId item_handicap{"handicap"};
inline constexpr MessageId item_komi{"komi"};
inline constexpr MessageId item_tie{"tie"};

// Illegal stones.
inline constexpr MessageId ko_lift{"Ko: lift {}"};
inline constexpr MessageId ko_mend{"Play elsewhere first"};
inline constexpr MessageId ko_why{"Retaking at once could go on for ever"};
inline constexpr MessageId superko_lift{"Superko: lift {}"};
inline constexpr MessageId superko_mend{"This position has stood before"};
inline constexpr MessageId superko_why{"No move may bring back an earlier position"};
inline constexpr MessageId suicide_lift{"Suicide: lift {}"};
inline constexpr MessageId suicide_mend{"That stone has no liberty"};
inline constexpr MessageId suicide_why{"A stone needs a liberty, unless it captures"};
inline constexpr MessageId occupied_lift{"Occupied: lift {}"};
inline constexpr MessageId occupied_mend{"That point is taken"};
inline constexpr MessageId occupied_why{"A stone goes on an empty point"};
inline constexpr MessageId out_of_turn{"Out of turn: {}"};
inline constexpr MessageId turn_mend{"Did {} pass? Then just play on"};
inline constexpr MessageId turn_why{"Players take turns. Did {} pass?"};

// Stones to lift or put back.
inline constexpr MessageId lift_stones{"Lift {1}", "Lift {0} stones"};
inline constexpr MessageId not_part_of_game{"Not part of the game"};
inline constexpr MessageId put_back_stones{"Put back {1}", "Put back {0} stones"};
inline constexpr MessageId not_captured{"It has not been captured"};
inline constexpr MessageId put_all_back{"Put the stones back"};
inline constexpr MessageId match_the_picture{"Make the board match the picture"};
inline constexpr MessageId move_back{"Move {} back to {}"};
inline constexpr MessageId stones_stay{"A stone stays where it was played"};
inline constexpr MessageId take_off{"Take off {} stone", "Take off {} stones"};
inline constexpr MessageId take_off_black{"Take off {} black stone", "Take off {} black stones"};
inline constexpr MessageId take_off_white{"Take off {} white stone", "Take off {} white stones"};
inline constexpr MessageId capture_why{"Stones with no liberty left are captured"};

// Other prompts.
inline constexpr MessageId straighten{"Straighten {}"};
inline constexpr MessageId between_points{"It lies between two points"};
inline constexpr MessageId missed_a_turn{"{} missed a turn"};
inline constexpr MessageId neutral_points_score{"Neutral points score under these rules"};
inline constexpr MessageId position_repeats{"The position repeats"};
inline constexpr MessageId someone_must_give_way{"No result, unless someone gives way"};
inline constexpr MessageId border_open{"A border is still open"};
inline constexpr MessageId play_on_at{"Play on at {}"};
inline constexpr MessageId false_eyes{"False eyes do not count"};
inline constexpr MessageId still_to_fill{"Still to fill: {}"};
inline constexpr MessageId dead_count_as_alive{"Dead stones count as alive"};
inline constexpr MessageId capture_them{"Play on to capture them"};
inline constexpr MessageId who_won{"Who won?"};
inline constexpr MessageId game_is_saved{"The game is saved"};
inline constexpr MessageId out_of_time{"{} is out of time"};
inline constexpr MessageId flag_in_tournament{"End the game, or call the director"};
inline constexpr MessageId flag_choices{"End the game, add time, or play on"};
inline constexpr MessageId program_plays{"{} plays {}"};
inline constexpr MessageId put_its_stone{"Put its stone on the board"};
inline constexpr MessageId program_failed{"The program gave no move"};
inline constexpr MessageId is_thinking{"{} is thinking"};

// The course of a game.
inline constexpr MessageId looking{"Looking for the board"};
inline constexpr MessageId black_places{"Black places {} stone", "Black places {} stones"};
inline constexpr MessageId place_anywhere{"Anywhere. Then White starts"};
inline constexpr MessageId place_on_numbers{"On the numbers. Then White starts"};
inline constexpr MessageId black_is{"Black: {}"};
inline constexpr MessageId whoever_drew{"whoever drew"};
inline constexpr MessageId other_player{"the other player"};
inline constexpr MessageId drawn_by_lot{"Drawn by lot"};
inline constexpr MessageId ready{"Ready"};
inline constexpr MessageId either_may_play{"Either colour may play next"};
inline constexpr MessageId starts{"{} starts"};
inline constexpr MessageId white_in_round{"White: {} · Round {}"};
inline constexpr MessageId clear_for_round{"Saved. Clear the board for round {}"};
inline constexpr MessageId just_play{"Just play: every move is recorded"};
inline constexpr MessageId reviewing{"Reviewing"};
inline constexpr MessageId kept_as_played{"The game is kept as it was played"};
inline constexpr MessageId clock_paused{"The clock is paused"};
inline constexpr MessageId still_recorded{"Moves are still recorded"};
inline constexpr MessageId passed{"{} passed"};
inline constexpr MessageId atari{"Atari: {} stone with one liberty", "Atari: {} stones with one liberty"};
inline constexpr MessageId to_play{"{} to play"};
inline constexpr MessageId both_passed{"Both have passed"};
inline constexpr MessageId accept_or_play_on{"Accept the count, or play on"};
inline constexpr MessageId agree_on_dead{"Agree on the dead stones"};
inline constexpr MessageId then_accept{"Then accept the count, or play on"};
inline constexpr MessageId check_ringed{"Check the ringed stones, then accept"};
inline constexpr MessageId counting{"Counting"};
inline constexpr MessageId next_starts_itself{"Saved. The next game starts by itself"};
inline constexpr MessageId game_is_deleted{"This game is deleted"};
inline constexpr MessageId restore_on_phone{"A phone can restore it, under Games"};
inline constexpr MessageId is_dead{"{} is dead"};
inline constexpr MessageId is_alive{"{} is alive"};
inline constexpr MessageId about_even{"About even"};
inline constexpr MessageId about{"About {}"};
inline constexpr MessageId handicap_of{"Handicap {}"};
inline constexpr MessageId komi_of{"Komi {}"};

// The camera.
inline constexpr MessageId cut_off{"The board is cut off"};
inline constexpr MessageId cut_off_one_way{"Board cut off: aim the camera {}"};
inline constexpr MessageId cut_off_two_ways{"Board cut off: aim the camera {} and {}"};
inline constexpr MessageId cut_off_both_sides{"Board cut off: move the camera back"};
inline constexpr MessageId show_corners{"Move the camera to show all four corners"};
inline constexpr MessageId too_dark{"Too dark to see"};
inline constexpr MessageId add_light{"Add light, or uncover the camera"};
inline constexpr MessageId no_picture{"The camera gives no picture"};
inline constexpr MessageId silent_phone{"The phone sends no pictures"};
inline constexpr MessageId wake_phone{"Wake it, and check its Wi-Fi"};
inline constexpr MessageId check_cable{"Trying again. Check its cable"};
inline constexpr MessageId no_board{"No board in view"};
inline constexpr MessageId point_camera{"Point the camera at the whole board"};
inline constexpr MessageId raise_camera{"Raise the camera"};
inline constexpr MessageId needs_margin{"The board needs a margin"};
inline constexpr MessageId lower_camera{"Lower the camera"};
inline constexpr MessageId board_is_small{"The board is small in the picture"};
inline constexpr MessageId well_aimed{"Well aimed"};
inline constexpr MessageId corners_in_view{"All four corners are in view"};
inline constexpr MessageId aim_further{"Aim further {}"};
inline constexpr MessageId aim_diagonally{"Aim further {} and {}"};
inline constexpr MessageId upwards{"up"};
inline constexpr MessageId downwards{"down"};
inline constexpr MessageId leftwards{"left"};
inline constexpr MessageId rightwards{"right"};
inline constexpr MessageId follow_arrow{"Follow the arrow"};

// Codes for phones.
inline constexpr MessageId scan_to_take_home{"Scan to take the record home"};
inline constexpr MessageId join_then_scan{"Join the Wi-Fi, then scan for the record"};
inline constexpr MessageId scan_for_record{"Scan for the record"};
inline constexpr MessageId scan_to_control{"Scan to control this table"};
inline constexpr MessageId scan_to_join{"Scan to join the Wi-Fi"};
inline constexpr MessageId game_number{"Game {}"};
inline constexpr MessageId key_is{"Key\n{}"};
inline constexpr MessageId password_is{"Password: {}"};
inline constexpr MessageId no_network{"No network"};
inline constexpr MessageId phones_cannot_reach{"Phones cannot reach this table yet"};

// Buttons.
inline constexpr MessageId pass{"Pass"};
inline constexpr MessageId undo{"Undo"};
inline constexpr MessageId let_it_stand{"Let it stand"};
inline constexpr MessageId ask_again{"Ask again"};
inline constexpr MessageId add_a_minute{"Add 1 min"};
inline constexpr MessageId lost_on_time{"Lost on time"};
inline constexpr MessageId draw_lots{"Draw lots"};
inline constexpr MessageId pause{"Pause"};
inline constexpr MessageId go_on{"Go on"};
inline constexpr MessageId accept{"Accept"};
inline constexpr MessageId play_on{"Play on"};
inline constexpr MessageId won{"{} won"};
inline constexpr MessageId resign{"Resign"};
inline constexpr MessageId resigns{"{} resigns"};
inline constexpr MessageId does_resign{"Does {} resign?"};
inline constexpr MessageId accept_count{"Accept the count"};
inline constexpr MessageId pass_for{"Pass for {}"};
inline constexpr MessageId undo_move{"Undo move {}"};
inline constexpr MessageId undo_correction{"Undo the correction"};
inline constexpr MessageId undo_result{"Undo the result"};
inline constexpr MessageId last_game{"Back to last game"};
inline constexpr MessageId back_to_last_game{"Go back to the last game"};
inline constexpr MessageId choose_colours{"Choose colours"};
inline constexpr MessageId pause_clock{"Pause the clock"};
inline constexpr MessageId start_clock{"Start the clock"};
inline constexpr MessageId new_game{"New game"};
inline constexpr MessageId dead_stones{"Dead stones"};
inline constexpr MessageId mark_dead{"Mark dead"};
inline constexpr MessageId mark_alive{"Mark alive"};
inline constexpr MessageId menu{"Menu"};
inline constexpr MessageId aim{"Aim"};
inline constexpr MessageId code{"Code"};
inline constexpr MessageId board{"Board"};
inline constexpr MessageId wifi{"Wi-Fi"};
inline constexpr MessageId back{"Back"};
inline constexpr MessageId done{"Done"};
inline constexpr MessageId previous{"Previous"};
inline constexpr MessageId next{"Next"};
inline constexpr MessageId up{"Up"};
inline constexpr MessageId down{"Down"};
inline constexpr MessageId select{"Select"};
inline constexpr MessageId not_now{"Not now"};

// What is asked first.
inline constexpr MessageId start_again{"Save this game and start again?"};
inline constexpr MessageId end_without_result{"End the game with no result?"};
inline constexpr MessageId does_lose_on_time{"Does {} lose on time?"};
inline constexpr MessageId take_result_back{"Take the result back?"};
inline constexpr MessageId change_finished{"Change this finished game?"};
inline constexpr MessageId go_on_with_last{"Go on with the last game?"};
inline constexpr MessageId it_is_on_the_board{"Its stones are still on the board"};
inline constexpr MessageId moves_join_it{"The moves since then are added to it"};
inline constexpr MessageId match_the_board{"Make the record match the board?"};
inline constexpr MessageId may_start_again{"If much differs, a new game starts"};

// Menus.
inline constexpr MessageId row_of{"{} of {}"};
inline constexpr MessageId this_game{"This game"};
inline constexpr MessageId this_game_locked{"This game (partly locked)"};
inline constexpr MessageId next_game{"Next game"};
inline constexpr MessageId this_table{"This table"};
inline constexpr MessageId last_games{"Last games"};
inline constexpr MessageId no_games_yet{"No games yet"};
inline constexpr MessageId named_game{"{} · {} – {}"};
inline constexpr MessageId unnamed_game{"{1} · {0} move", "{1} · {0} moves"};
inline constexpr MessageId phone_control{"Phone control"};
inline constexpr MessageId join_wifi{"Join the Wi-Fi"};
inline constexpr MessageId aim_camera{"Aim the camera"};
inline constexpr MessageId who_resigns{"Who resigns?"};
inline constexpr MessageId take_board{"Take the board as it is"};
inline constexpr MessageId adjust_clock{"Adjust the clock"};
inline constexpr MessageId plus_minute{"{} +1 min"};
inline constexpr MessageId plus_ten_seconds{"{} +10 s"};
inline constexpr MessageId minus_ten_seconds{"{} −10 s"};

// Settings, and their choices.
inline constexpr MessageId blacks_name{"Black's name"};
inline constexpr MessageId blacks_rank{"Black's rank"};
inline constexpr MessageId whites_name{"White's name"};
inline constexpr MessageId whites_rank{"White's rank"};
inline constexpr MessageId event{"Event"};
inline constexpr MessageId round{"Round"};
inline constexpr MessageId blacks_side{"Black's side on camera"};
inline constexpr MessageId bottom{"Bottom"};
inline constexpr MessageId right{"Right"};
inline constexpr MessageId top{"Top"};
inline constexpr MessageId left{"Left"};
inline constexpr MessageId rules{"Rules"};
inline constexpr MessageId komi{"Komi"};
inline constexpr MessageId handicap{"Handicap"};
inline constexpr MessageId no_handicap{"None"};
inline constexpr MessageId no_komi{"No komi"};
inline constexpr MessageId clock{"Clock"};
inline constexpr MessageId program{"Program"};
inline constexpr MessageId plays{"Plays {}"};
inline constexpr MessageId level{"Its level"};
inline constexpr MessageId first_capture{"First capture"};
inline constexpr MessageId mode{"Mode"};
inline constexpr MessageId club{"Club"};
inline constexpr MessageId teaching{"Teaching"};
inline constexpr MessageId record_only{"Record only"};
inline constexpr MessageId estimate{"Score estimate"};
inline constexpr MessageId seat{"Seat"};
inline constexpr MessageId as_camera{"As the camera"};
inline constexpr MessageId turned_right{"Turned right"};
inline constexpr MessageId upside_down{"Upside down"};
inline constexpr MessageId turned_left{"Turned left"};
inline constexpr MessageId sound{"Sound"};

// A game's history.
inline constexpr MessageId inserted_after{"Inserted {} {} after move {}"};
inline constexpr MessageId inserted_first{"Inserted {} {} at the start"};
inline constexpr MessageId confirmed{"Confirmed move {}"};
inline constexpr MessageId move_numbered{"Move {}"};
inline constexpr MessageId deleted_move{"Deleted move {} ({} {})"};
inline constexpr MessageId swapped{"Swapped moves {} and {}"};
inline constexpr MessageId marked_dead{"Marked {} as dead"};
inline constexpr MessageId marked_alive{"Marked {} as alive"};
inline constexpr MessageId set_prisoners{"Set the prisoners: Black has {}, White {}"};
inline constexpr MessageId result{"Result"};
inline constexpr MessageId by_the_count{"by the count"};
inline constexpr MessageId date{"Date"};
inline constexpr MessageId left_blank{"blank"};
inline constexpr MessageId deleted_game{"Deleted the game"};
inline constexpr MessageId restored_game{"Restored the game"};
inline constexpr MessageId changed_details{"Changed the details"};
inline constexpr MessageId accepted_count{"Accepted the count"};
inline constexpr MessageId took_result_back{"Took the result back"};
inline constexpr MessageId took_board{"Took the board as it was"};
inline constexpr MessageId gave_time{"Gave {} second to {}", "Gave {} seconds to {}"};
inline constexpr MessageId took_time{"Took {} second from {}", "Took {} seconds from {}"};
inline constexpr MessageId paused_clock{"Paused the clock"};
inline constexpr MessageId started_clock{"Started the clock"};
inline constexpr MessageId took_back_move{"Took back move {}"};
inline constexpr MessageId took_back_stone{"Took back an illegal stone"};
inline constexpr MessageId let_move_stand{"Let move {} stand"};
inline constexpr MessageId put_game_away{"Put the game away"};
inline constexpr MessageId collected_game{"Collected"};
inline constexpr MessageId earlier_change{"An earlier change"};

// A round's sheet.
inline constexpr MessageId pairing_not_sent{"Not sent to the table yet"};
inline constexpr MessageId pairing_on_its_way{"On its way to the table"};
inline constexpr MessageId waits_for_clearing{"Waits for the last game to be cleared"};
inline constexpr MessageId players_are_seated{"The table is ready"};
inline constexpr MessageId being_played{"In play: {} move", "In play: {} moves"};
inline constexpr MessageId record_on_its_way{"Over; the record is on its way"};
inline constexpr MessageId no_such_table{"No table in the hall has this number or name"};
inline constexpr MessageId two_such_tables{"It could be {} or {}; rename one"};
inline constexpr MessageId table_is_offline{"{} is offline"};
inline constexpr MessageId takes_no_pairings{"That table's settings do not allow pairings"};
inline constexpr MessageId other_game_there{"Another game is in play there: {} move",
                                            "Another game is in play there: {} moves"};
inline constexpr MessageId game_is_missing{"No record has come"};
inline constexpr MessageId nobody_said_who_won{"The record names no winner"};
inline constexpr MessageId colours_swapped{"Played with the colours swapped"};
inline constexpr MessageId other_size{"Played on {} lines, not {}"};
inline constexpr MessageId other_handicap{"Played with a handicap of {}, not {}"};
inline constexpr MessageId other_komi{"Counted with a komi of {}, not {}"};
inline constexpr MessageId count_not_agreed{"Kiroku's count, which the players did not accept"};
inline constexpr MessageId moves_in_doubt{"{} move is in doubt", "{} moves are in doubt"};
inline constexpr MessageId several_games{"They finished more than one game; this is the last"};
inline constexpr MessageId record_differs{"The record says {}; to change it too, choose how the game was won"};
inline constexpr MessageId file_differs{"The pairing file says {}"};

// Printed records.
inline constexpr MessageId round_of{"Round {}"};
inline constexpr MessageId rules_of{"{} rules"};
inline constexpr MessageId figure{"Figure {}"};
inline constexpr MessageId figure_of_moves{"Figure {}  ({}–{})"};
inline constexpr MessageId note_pass{"{} pass"};
inline constexpr MessageId note_at{"{} at {}"};

// Why something cannot be done.
inline constexpr MessageId no_such_move{"there is no move {1}; the record has {0} move",
                                        "there is no move {1}; the record has {0} moves"};
inline constexpr MessageId only_inferred{"move {} is a pass that stands for a missing move; insert that move instead"};
inline constexpr MessageId off_the_board{"that point is off the board"};
inline constexpr MessageId no_stone_at{"there is no stone at {}"};
inline constexpr MessageId stone_on_stone{"that would put one stone on top of another"};
inline constexpr MessageId swap_breaks_turns{
    "swapping moves {} and {} would have a player move twice; swap two of one colour"};
inline constexpr MessageId too_many_moves{"a record has at most {} moves"};
inline constexpr MessageId prisoners_range{"prisoners must be from 0 to {}"};
inline constexpr MessageId counted_as_it_stands{
    "these rules count the board as it stands; play on to capture dead stones"};
inline constexpr MessageId not_marking{"dead stones are marked after both players pass"};
inline constexpr MessageId not_by_count{"this result is not from the count; go back to the count first"};
inline constexpr MessageId nothing_to_count{"this game has not been played out, so it cannot be counted"};
inline constexpr MessageId no_count{"there is no count to accept"};
inline constexpr MessageId no_edit_to_undo{"there is no edit to undo"};
inline constexpr MessageId no_edit_to_redo{"there is no edit to redo"};
inline constexpr MessageId moves_have_changed{"those moves have changed since"};
inline constexpr MessageId play_has_stopped{"play has stopped"};
inline constexpr MessageId play_has_not_stopped{"play has not stopped"};
inline constexpr MessageId game_is_over{"the game is over"};
inline constexpr MessageId say_who_resigned{"say who resigned"};
inline constexpr MessageId board_is_cleared{"the board has been cleared"};
inline constexpr MessageId game_is_filed{"that game has left the board; mend it under Games"};
inline constexpr MessageId last_game_is_gone{"the last game is no longer on the board"};
inline constexpr MessageId no_move_to_undo{"there is no move to undo"};
inline constexpr MessageId nothing_to_let_stand{"there is nothing to let stand"};
inline constexpr MessageId board_differs_too_much{"too much differs; put the stones back"};
inline constexpr MessageId colours_come_first{"colours are chosen before the first move"};
inline constexpr MessageId no_board_yet{"no board is in view yet"};
inline constexpr MessageId no_clock{"this game has no clock"};
inline constexpr MessageId not_programs_turn{"it is not the program's turn"};
inline constexpr MessageId still_counting{"the last game is still being counted"};
inline constexpr MessageId setting_is_locked{"the organiser has locked that"};
inline constexpr MessageId only_the_director{"only the director may do that"};
inline constexpr MessageId game_is_withheld{"until that game has a result, only the director may see it"};
inline constexpr MessageId game_has_changed{"the game has been changed meanwhile"};
inline constexpr MessageId another_game{"another game is on the table now"};
inline constexpr MessageId restore_it_first{"that game is deleted; restore it first"};
inline constexpr MessageId table_has_changed{"the table has changed since that revision"};

// The card.
inline constexpr MessageId card_full{"Not saving: the card is full"};
inline constexpr MessageId card_read_only{"Not saving: the card is read-only"};
inline constexpr MessageId database_damaged{"Not saving: the database is damaged"};
inline constexpr MessageId database_foreign{"Not saving: the database is not this Kiroku's"};
inline constexpr MessageId card_unwritable{"Not saving: the card cannot be written"};
inline constexpr MessageId games_rescued{"Old games were damaged; a copy is kept"};
inline constexpr MessageId games_restored{"Games were restored from the backup"};

}  // namespace kiroku::say
