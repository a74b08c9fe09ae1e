#pragma once

#include <array>

#include "engine/errors.hpp"
#include "engine/words/phrase.hpp"

// What Kiroku says to players, on the display and in print. The command line and the log speak English directly.
namespace kiroku::say {

// Words.
inline constexpr auto black = message("Black");
inline constexpr auto white = message("White");
inline constexpr auto pass_move = message("pass");
inline constexpr auto on = message("On");
inline constexpr auto off = message("Off");
inline constexpr auto stones = plural("{} stone", "{} stones");
inline constexpr auto moves = plural("{} move", "{} moves");
inline constexpr auto prisoners = plural("{} prisoner", "{} prisoners");
inline constexpr auto japanese = message("Japanese");
inline constexpr auto korean = message("Korean");
inline constexpr auto chinese = message("Chinese");
inline constexpr auto aga = message("AGA");
inline constexpr auto new_zealand = message("New Zealand");
inline constexpr auto ing = message("Ing");
inline constexpr auto tromp_taylor = message("Tromp-Taylor");
inline constexpr auto mindlounge = message("MindLounge");

// Results and the count.
inline constexpr auto wins_by = message("{} wins by {}");
inline constexpr auto captured_first = message("{} wins by capturing");
inline constexpr auto wins_by_resignation = message("{} wins by resignation");
inline constexpr auto wins_on_time = message("{} wins on time");
inline constexpr auto wins_by_forfeit = message("{} wins by forfeit");
inline constexpr auto a_draw = message("A draw");
inline constexpr auto no_result = message("No result");
inline constexpr auto result_unknown = message("Result unknown");
inline constexpr auto item_territory = message("territory");
inline constexpr auto item_stones = message("stones");
inline constexpr auto item_prisoners = message("prisoners");
inline constexpr auto item_dead_stones = message("dead stones");
inline constexpr auto item_handicap = message("handicap");
inline constexpr auto item_komi = message("komi");
inline constexpr auto item_tie = message("tie");

// Illegal stones.
inline constexpr auto ko_lift = message("Ko: lift {}");
inline constexpr auto ko_mend = message("Play elsewhere first");
inline constexpr auto ko_why = message("Retaking at once could go on for ever");
inline constexpr auto superko_lift = message("Superko: lift {}");
inline constexpr auto superko_mend = message("This position has stood before");
inline constexpr auto superko_why = message("No move may bring back an earlier position");
inline constexpr auto suicide_lift = message("Suicide: lift {}");
inline constexpr auto suicide_mend = message("That stone has no liberty");
inline constexpr auto suicide_why = message("A stone needs a liberty, unless it captures");
inline constexpr auto occupied_lift = message("Occupied: lift {}");
inline constexpr auto occupied_mend = message("That point is taken");
inline constexpr auto occupied_why = message("A stone goes on an empty point");
inline constexpr auto out_of_turn = message("Out of turn: {}");
inline constexpr auto turn_mend = message("Did {} pass? Then just play on");
inline constexpr auto turn_why = message("Players take turns. Did {} pass?");

// Stones to lift or put back.
inline constexpr auto lift_stone_at = message("Lift {}");
inline constexpr auto lift_stones = plural("Lift {} stone", "Lift {} stones");
inline constexpr auto not_part_of_game = message("Not part of the game");
inline constexpr auto put_back_stone_at = message("Put back {}");
inline constexpr auto put_back_stones = plural("Put back {} stone", "Put back {} stones");
inline constexpr auto not_captured = message("It has not been captured");
inline constexpr auto put_all_back = message("Put the stones back");
inline constexpr auto match_the_picture = message("Make the board match the picture");
inline constexpr auto move_back = message("Move {} back to {}");
inline constexpr auto stones_stay = message("A stone stays where it was played");
inline constexpr auto take_off = plural("Take off {} stone", "Take off {} stones");
inline constexpr auto take_off_black = plural("Take off {} black stone", "Take off {} black stones");
inline constexpr auto take_off_white = plural("Take off {} white stone", "Take off {} white stones");
inline constexpr auto capture_why = message("Stones with no liberty left are captured");

// Other prompts.
inline constexpr auto straighten = message("Straighten {}");
inline constexpr auto between_points = message("It lies between two points");
inline constexpr auto missed_a_turn = message("{} missed a turn");
inline constexpr auto neutral_points_score = message("Neutral points score under these rules");
inline constexpr auto position_repeats = message("The position repeats");
inline constexpr auto someone_must_give_way = message("No result, unless someone gives way");
inline constexpr auto border_open = message("A border is still open");
inline constexpr auto play_on_at = message("Play on at {}");
inline constexpr auto false_eyes = message("False eyes do not count");
inline constexpr auto still_to_fill = message("Still to fill: {}");
inline constexpr auto dead_count_as_alive = message("Dead stones count as alive");
inline constexpr auto capture_them = message("Play on to capture them");
inline constexpr auto who_won = message("Who won?");
inline constexpr auto game_is_saved = message("The game is saved");
inline constexpr auto out_of_time = message("{} is out of time");
inline constexpr auto flag_in_tournament = message("End the game, or call the director");
inline constexpr auto flag_choices = message("End the game, add time, or play on");
inline constexpr auto program_plays = message("{} plays {}");
inline constexpr auto put_its_stone = message("Put its stone on the board");
inline constexpr auto program_failed = message("The program gave no move");
// Translators: these three say why the program gave no move.
inline constexpr auto program_is_late = message("it did not answer in time");
inline constexpr auto program_has_stopped = message("it has stopped");
inline constexpr auto no_program = message("this table has no program");
inline constexpr auto is_thinking = message("{} is thinking");

// The course of a game.
inline constexpr auto looking = message("Looking for the board");
inline constexpr auto black_places = plural("Black places {} stone", "Black places {} stones");
inline constexpr auto place_anywhere = message("Anywhere. Then White starts");
inline constexpr auto place_on_numbers = message("On the numbers. Then White starts");
inline constexpr auto black_is = message("Black: {}");
inline constexpr auto black_is_who_drew = message("Black: whoever drew");
inline constexpr auto black_is_the_other = message("Black: the other player");
// Translators: {} is a rank, such as 8k.
inline constexpr auto black_is_ranked = message("Black: the {} player");
inline constexpr auto half_point_why = message("No komi: the 0.5 only prevents a draw");
inline constexpr auto drawn_by_lot = message("Drawn by lot");
inline constexpr auto ready = message("Ready");
inline constexpr auto either_may_play = message("Either colour may play next");
inline constexpr auto starts = message("{} starts");
inline constexpr auto white_in_round = message("White: {} · Round {}");
inline constexpr auto clear_for_round = message("Saved. Clear the board for round {}");
inline constexpr auto just_play = message("Just play: every move is recorded");
inline constexpr auto clear_the_board = message("Clear the board");
inline constexpr auto stones_are_left = message("Its stones are no part of the new game");
inline constexpr auto reviewing = message("Reviewing");
inline constexpr auto kept_as_played = message("The game is kept as it was played");
inline constexpr auto clock_paused = message("The clock is paused");
inline constexpr auto still_recorded = message("Moves are still recorded");
inline constexpr auto passed = message("{} passed");
inline constexpr auto black_in_atari = plural("Atari: {} black stone", "Atari: {} black stones");
inline constexpr auto white_in_atari = plural("Atari: {} white stone", "Atari: {} white stones");
// Translators: how many stones of each colour have one liberty.
inline constexpr auto both_in_atari = message("Stones in atari: Black {}, White {}");
inline constexpr auto to_play = message("{} to play");
inline constexpr auto white_started = message("White began, but Black should play first");
inline constexpr auto black_after_handicap = message("After the handicap, White should play first");
inline constexpr auto after_the_end = message("Under these rules, two passes end the game");
inline constexpr auto both_passed = message("Both have passed");
inline constexpr auto accept_or_play_on = message("Accept the count, or play on");
inline constexpr auto agree_on_dead = message("Agree on the dead stones");
inline constexpr auto then_accept = message("Then accept the count, or play on");
inline constexpr auto check_ringed = message("Check the ringed stones, then accept");
inline constexpr auto counting = message("Counting");
inline constexpr auto next_starts_itself = message("Saved. The next game starts by itself");
inline constexpr auto game_is_deleted = message("This game is deleted");
inline constexpr auto restore_on_phone = message("A phone can restore it, under Games");
inline constexpr auto is_dead = message("{} is dead");
inline constexpr auto is_alive = message("{} is alive");
inline constexpr auto about_even = message("About even");
inline constexpr auto about_black_ahead = message("About B+{}");
inline constexpr auto about_white_ahead = message("About W+{}");
inline constexpr auto handicap_of = message("Handicap {}");
inline constexpr auto komi_of = message("Komi {}");

// The camera.
inline constexpr auto cut_off = message("The board is cut off");
/// Row by row, as on a keypad.
inline constexpr std::array cut_off_towards{
    message("Board cut off: aim the camera up and left"),   message("Board cut off: aim the camera up"),
    message("Board cut off: aim the camera up and right"),  message("Board cut off: aim the camera left"),
    message("Board cut off: move the camera back"),         message("Board cut off: aim the camera right"),
    message("Board cut off: aim the camera down and left"), message("Board cut off: aim the camera down"),
    message("Board cut off: aim the camera down and right")};
inline constexpr auto show_corners = message("Move the camera to show all four corners");
inline constexpr auto too_dark = message("Too dark to see");
inline constexpr auto add_light = message("Add light, or uncover the camera");
inline constexpr auto no_picture = message("The camera gives no picture");
inline constexpr auto silent_phone = message("The phone sends no pictures");
inline constexpr auto wake_phone = message("Wake it, and check its Wi-Fi");
inline constexpr auto check_cable = message("Trying again. Check its cable");
inline constexpr auto no_board = message("No board in view");
inline constexpr auto point_camera = message("Point the camera at the whole board");
inline constexpr auto raise_camera = message("Raise the camera");
inline constexpr auto needs_margin = message("The board needs a margin");
inline constexpr auto lower_camera = message("Lower the camera");
inline constexpr auto board_is_small = message("The board is small in the picture");
inline constexpr auto well_aimed = message("Well aimed");
inline constexpr auto corners_in_view = message("All four corners are in view");
inline constexpr std::array aim_further{message("Aim further up and left"),
                                        message("Aim further up"),
                                        message("Aim further up and right"),
                                        message("Aim further left"),
                                        well_aimed,
                                        message("Aim further right"),
                                        message("Aim further down and left"),
                                        message("Aim further down"),
                                        message("Aim further down and right")};
inline constexpr auto follow_arrow = message("Follow the arrow");

// A new table's tour.
inline constexpr auto test_table = message("Test this table");
inline constexpr auto press_each_button = message("Press each button");
inline constexpr auto press = message("Press");
inline constexpr auto none_works = message("If none works, unplug and reseat the display");
inline constexpr auto one_is_dead = message("If one does nothing, press any OK");
inline constexpr auto ok = message("OK");
inline constexpr auto dead_button = message("A button does nothing");
inline constexpr auto reseat_display =
    message("Pull the plug, and press the display firmly onto its pins. A phone can do all that the buttons do.");
inline constexpr auto choose_language = message("Choose a language");
inline constexpr auto heard_tune = message("Did you hear three notes?");
inline constexpr auto once_more = message("Again");
inline constexpr auto yes = message("Yes");
inline constexpr auto no = message("No");
inline constexpr auto no_sound = message("The buzzer is silent");
inline constexpr auto check_buzzer =
    message("Pull the plug, and check its wires on pins 32 and 34. Kiroku also works without it.");
inline constexpr auto carry_on = message("Continue");
inline constexpr auto play_first_stone = message("Play a black stone");
inline constexpr auto nothing_to_press = message("Anywhere. There is nothing to press");
inline constexpr auto stone_is_recorded = message("Kiroku is ready");
inline constexpr auto play_on_or_lift = message("That stone is recorded. Play on, or lift it");

// Codes for phones.
inline constexpr auto scan_to_take_home = message("Scan to take the record home");
inline constexpr auto join_then_scan = message("Join the Wi-Fi, then scan for the record");
inline constexpr auto scan_for_record = message("Scan for the record");
inline constexpr auto scan_to_control = message("Scan to control this table");
inline constexpr auto scan_to_join = message("Scan to join the Wi-Fi");
inline constexpr auto game_number = message("Game {}");
inline constexpr auto key_is = message("Key\n{}");
inline constexpr auto name_and_password = message("{}\nPassword\n{}");
// Translators: Android asks whether to stay on a network that has no internet.
inline constexpr auto stay_connected = message("Choose “Stay connected”, or turn mobile data off");
inline constexpr auto no_network = message("No network");
inline constexpr auto phones_cannot_reach = message("Phones cannot reach this table yet");

// Buttons.
inline constexpr auto pass = message("Pass");
inline constexpr auto undo = message("Undo");
inline constexpr auto let_it_stand = message("Let it stand");
inline constexpr auto ask_again = message("Ask again");
inline constexpr auto add_a_minute = message("Add 1 min");
inline constexpr auto lost_on_time = message("Lost on time");
inline constexpr auto draw_lots = message("Draw lots");
inline constexpr auto pause = message("Pause");
inline constexpr auto go_on = message("Go on");
inline constexpr auto accept = message("Accept");
inline constexpr auto play_on = message("Play on");
inline constexpr auto won = message("{} won");
inline constexpr auto resign = message("Resign");
inline constexpr auto resigns = message("{} resigns");
inline constexpr auto does_resign = message("Does {} resign?");
inline constexpr auto who_asks = message("Who asks to play on?");
inline constexpr auto asks = message("{} asks");
inline constexpr auto other_moves_first = message("The other player then moves first");
inline constexpr auto accept_count = message("Accept the count");
inline constexpr auto pass_for = message("Pass for {}");
inline constexpr auto undo_move = message("Undo move {}");
inline constexpr auto undo_correction = message("Undo the correction");
inline constexpr auto undo_result = message("Undo the result");
inline constexpr auto last_game = message("Back to last game");
inline constexpr auto back_to_last_game = message("Go back to the last game");
inline constexpr auto choose_colours = message("Choose colours");
inline constexpr auto pause_clock = message("Pause the clock");
inline constexpr auto start_clock = message("Start the clock");
inline constexpr auto new_game = message("New game");
inline constexpr auto dead_stones = message("Dead stones");
inline constexpr auto mark_dead = message("Mark dead");
inline constexpr auto mark_alive = message("Mark alive");
inline constexpr auto menu = message("Menu");
inline constexpr auto aim = message("Aim");
inline constexpr auto code = message("Code");
inline constexpr auto board = message("Board");
inline constexpr auto wifi = message("Wi-Fi");
inline constexpr auto back = message("Back");
inline constexpr auto done = message("Done");
inline constexpr auto previous = message("Previous");
inline constexpr auto next = message("Next");
inline constexpr auto up = message("Up");
inline constexpr auto down = message("Down");
inline constexpr auto select = message("Select");
inline constexpr auto not_now = message("Not now");

// What is asked first.
inline constexpr auto start_again = message("Save this game and start again?");
inline constexpr auto end_without_result = message("End the game with no result?");
inline constexpr auto does_lose_on_time = message("Does {} lose on time?");
inline constexpr auto take_result_back = message("Take the result back?");
inline constexpr auto change_finished = message("Change this finished game?");
inline constexpr auto go_on_with_last = message("Go on with the last game?");
inline constexpr auto it_is_on_the_board = message("Its stones are still on the board");
inline constexpr auto moves_join_it = message("The moves since then are added to it");
inline constexpr auto match_the_board = message("Make the record match the board?");
inline constexpr auto may_start_again = message("If much differs, a new game starts");

// Menus.
inline constexpr auto row_of = message("{} of {}");
inline constexpr auto this_game = message("This game");
inline constexpr auto this_game_locked = message("This game (partly locked)");
inline constexpr auto next_game = message("Next game");
inline constexpr auto this_table = message("This table");
inline constexpr auto last_games = message("Last games");
inline constexpr auto no_games_yet = message("No games yet");
inline constexpr auto named_game = message("{} · {} – {}");
inline constexpr auto unnamed_game = plural("{1} · {0} move", "{1} · {0} moves");
inline constexpr auto phone_control = message("Phone control");
inline constexpr auto join_wifi = message("Join the Wi-Fi");
inline constexpr auto aim_camera = message("Aim the camera");
inline constexpr auto who_resigns = message("Who resigns?");
inline constexpr auto take_board = message("Take the board as it is");
inline constexpr auto adjust_clock = message("Adjust the clock");
inline constexpr auto plus_minute = message("{} +1 min");
inline constexpr auto plus_ten_seconds = message("{} +10 s");
inline constexpr auto minus_ten_seconds = message("{} −10 s");

// Settings, and their choices.
inline constexpr auto blacks_name = message("Black's name");
inline constexpr auto blacks_rank = message("Black's rank");
inline constexpr auto whites_name = message("White's name");
inline constexpr auto whites_rank = message("White's rank");
inline constexpr auto event = message("Event");
inline constexpr auto round = message("Round");
inline constexpr auto blacks_side = message("Black's side on camera");
inline constexpr auto bottom = message("Bottom");
inline constexpr auto right = message("Right");
inline constexpr auto top = message("Top");
inline constexpr auto left = message("Left");
inline constexpr auto rules = message("Rules");
inline constexpr auto komi = message("Komi");
inline constexpr auto handicap = message("Handicap");
inline constexpr auto no_handicap = message("None");
inline constexpr auto no_komi = message("No komi");
inline constexpr auto clock = message("Clock");
inline constexpr auto program = message("Program");
inline constexpr auto plays = message("Plays {}");
inline constexpr auto level = message("Its level");
// Translators: the weakest level of the program, for children.
inline constexpr auto gentle = message("Gentle");
inline constexpr auto first_capture = message("First capture");
inline constexpr auto captures_to_win = message("Capture to win");
// Translators: the name of the game in which the first to capture so many stones wins.
inline constexpr auto capture_so_many = message("Capture {}");
inline constexpr auto mode = message("Mode");
inline constexpr auto club = message("Club");
inline constexpr auto teaching = message("Teaching");
inline constexpr auto record_only = message("Record only");
inline constexpr auto estimate = message("Score estimate");
inline constexpr auto seat = message("Seat");
inline constexpr auto as_camera = message("As the camera");
inline constexpr auto turned_right = message("Turned right");
inline constexpr auto upside_down = message("Upside down");
inline constexpr auto turned_left = message("Turned left");
inline constexpr auto sound = message("Sound");
inline constexpr auto tick = message("Tick at each move");
// Translators: keep the English word in brackets after your own, so that anyone can find the way back.
inline constexpr auto language = message("Language");

// What a reader of the record should know about a move.
inline constexpr auto stood_ko = message("Illegal (ko); the players let it stand.");
inline constexpr auto stood_superko = message("Illegal (superko); the players let it stand.");
inline constexpr auto stood_suicide = message("Illegal (suicide); the players let it stand.");
inline constexpr auto stood_occupied = message("Illegal (occupied); the players let it stand.");
inline constexpr auto stood_turn = message("Illegal (turn); the players let it stand.");
inline constexpr auto pass_inferred = message("Pass inferred: the other player moved twice.");
inline constexpr auto order_guessed = message("Order guessed: the camera saw several stones at once.");
inline constexpr auto stone_doubtful = message("Doubtful: the camera was unsure of this stone.");
inline constexpr auto stone_moved = message("This stone was first seen on another point.");
inline constexpr auto move_disputed = message("Doubtful: a move may be missing here, or this may not have been one.");

// Lessons.
inline constexpr auto lessons = message("Lessons");
inline constexpr auto hint = message("Hint");
// Translators: a button that takes one move back in a replay.
inline constexpr auto step_back = message("Step back");
inline constexpr auto again = message("Start again");
inline constexpr auto next_lesson = message("Next lesson");
inline constexpr auto end_lesson = message("End lesson");
inline constexpr auto does_lesson_end = message("End the lesson?");
inline constexpr auto lesson_replaces_game = message("Save this game and start the lesson?");
inline constexpr auto put_black_on = message("Put a black stone on {}");
inline constexpr auto put_white_on = message("Put a white stone on {}");
inline constexpr auto left_to_lay_out = plural("{} stone to lay out", "{} stones to lay out");
inline constexpr auto move_of = message("Move {} of {}");
inline constexpr auto guess_the_move = message("Where does {} play?");
inline constexpr auto guessed_right = message("Well guessed: {} of {}");
inline constexpr auto guessed_wrong = message("Not this time: {} of {}");
inline constexpr auto guessed_in_all = message("Guessed: {} of {}");
inline constexpr auto solved = message("Solved");
inline constexpr auto try_again = message("Try again");
inline constexpr auto end_of_record = message("That was the last move");
inline constexpr auto no_moves_to_teach = message("that game has no moves; lay out its position instead");
inline constexpr auto no_moves_after = message("no move comes after move {}");
inline constexpr auto no_stones_to_lay_out = message("the board is empty at that move");
inline constexpr auto needs_other_board = message("that needs a {0}×{0} board");
inline constexpr auto no_lesson = message("no lesson is under way");
inline constexpr auto lesson_is_on = message("a lesson is under way; end it first");
inline constexpr auto not_at_this_point = message("that cannot be done at this point of the lesson");

// A game's history.
inline constexpr auto inserted_after = message("Inserted {} {} after move {}");
inline constexpr auto inserted_first = message("Inserted {} {} at the start");
inline constexpr auto confirmed = message("Confirmed move {}");
inline constexpr auto move_numbered = message("Move {}");
inline constexpr auto deleted_move = message("Deleted move {} ({} {})");
inline constexpr auto swapped = message("Swapped moves {} and {}");
inline constexpr auto marked_dead = message("Marked {} as dead");
inline constexpr auto marked_alive = message("Marked {} as alive");
inline constexpr auto set_prisoners = message("Set the prisoners: Black has {}, White {}");
inline constexpr auto result = message("Result");
// Translators: "draw" is to be typed, so keep it, or give 0.
inline constexpr auto result_example = message("B+3.5, W+R or draw");
inline constexpr auto by_the_count = message("by the count");
inline constexpr auto date = message("Date");
inline constexpr auto left_blank = message("blank");
inline constexpr auto deleted_game = message("Deleted the game");
inline constexpr auto restored_game = message("Restored the game");
inline constexpr auto changed_details = message("Changed the details");
inline constexpr auto accepted_count = message("Accepted the count");
inline constexpr auto took_result_back = message("Took the result back");
inline constexpr auto took_board = message("Took the board as it was");
inline constexpr auto gave_time = plural("Gave {} second to {}", "Gave {} seconds to {}");
inline constexpr auto took_time = plural("Took {} second from {}", "Took {} seconds from {}");
inline constexpr auto paused_clock = message("Paused the clock");
inline constexpr auto started_clock = message("Started the clock");
inline constexpr auto took_back_move = message("Took back move {}");
inline constexpr auto took_back_stone = message("Took back an illegal stone");
inline constexpr auto let_move_stand = message("Let move {} stand");
inline constexpr auto put_game_away = message("Put the game away");
inline constexpr auto collected_game = message("Collected");
inline constexpr auto earlier_change = message("An earlier change");

// A round's sheet.
inline constexpr auto pairing_not_sent = message("Not sent to the table yet");
inline constexpr auto pairing_on_its_way = message("On its way to the table");
inline constexpr auto waits_for_clearing = message("Waits for the last game to be cleared");
inline constexpr auto players_are_seated = message("The table is ready");
inline constexpr auto being_played = plural("In play: {} move", "In play: {} moves");
inline constexpr auto record_on_its_way = message("Over; the record is on its way");
inline constexpr auto no_such_table = message("No table in the hall has this number or name");
inline constexpr auto two_such_tables = message("It could be {} or {}; rename one");
inline constexpr auto table_is_offline = message("{} is offline");
inline constexpr auto takes_no_pairings = message("That table's settings do not allow pairings");
inline constexpr auto other_game_there =
    plural("Another game is in play there: {} move", "Another game is in play there: {} moves");
inline constexpr auto game_is_missing = message("No record has come");
inline constexpr auto nobody_said_who_won = message("The record names no winner");
inline constexpr auto colours_swapped = message("Played with the colours swapped");
inline constexpr auto other_size = message("Played on {} lines, not {}");
inline constexpr auto other_handicap = message("Played with a handicap of {}, not {}");
inline constexpr auto other_komi = message("Counted with a komi of {}, not {}");
inline constexpr auto count_not_agreed = message("Kiroku's count, which the players did not accept");
inline constexpr auto moves_in_doubt = plural("{} move is in doubt", "{} moves are in doubt");
inline constexpr auto several_games = message("They finished more than one game; this is the last");
inline constexpr auto record_differs = message("The record says {}; to change it too, choose how the game was won");
inline constexpr auto file_differs = message("The pairing file says {}");

// Printed records.
inline constexpr auto round_of = message("Round {}");
inline constexpr auto rules_of = message("{} rules");
inline constexpr auto figure = message("Figure {}");
inline constexpr auto figure_of_moves = message("Figure {}  ({}–{})");
inline constexpr auto note_pass = message("{} pass");
inline constexpr auto note_at = message("{} at {}");

// Why something cannot be done.
inline constexpr auto no_such_move =
    plural("there is no move {1}; the record has {0} move", "there is no move {1}; the record has {0} moves");
inline constexpr auto only_inferred =
    message("move {} is a pass that stands for a missing move; insert that move instead");
inline constexpr auto off_the_board = message("that point is off the board");
inline constexpr auto no_stone_at = message("there is no stone at {}");
inline constexpr auto stone_on_stone = message("that would put one stone on top of another");
inline constexpr auto swap_breaks_turns =
    message("swapping moves {} and {} would have a player move twice; swap two of one colour");
inline constexpr auto too_many_moves = message("a record has at most {} moves");
inline constexpr auto prisoners_range = message("prisoners must be from 0 to {}");
inline constexpr auto counted_as_it_stands =
    message("these rules count the board as it stands; play on to capture dead stones");
inline constexpr auto not_marking = message("dead stones are marked after both players pass");
inline constexpr auto not_by_count = message("this result is not from the count; go back to the count first");
inline constexpr auto nothing_to_count = message("this game has not been played out, so it cannot be counted");
inline constexpr auto no_count = message("there is no count to accept");
inline constexpr auto no_edit_to_undo = message("there is no edit to undo");
inline constexpr auto no_edit_to_redo = message("there is no edit to redo");
inline constexpr auto moves_have_changed = message("those moves have changed since");
inline constexpr auto play_has_stopped = message("play has stopped");
inline constexpr auto play_has_not_stopped = message("play has not stopped");
inline constexpr auto game_is_over = message("the game is over");
inline constexpr auto say_who_resigned = message("say who resigned");
inline constexpr auto board_is_cleared = message("the board has been cleared");
inline constexpr auto game_is_filed = message("that game has left the board; mend it under Games");
inline constexpr auto last_game_is_gone = message("the last game is no longer on the board");
inline constexpr auto no_move_to_undo = message("there is no move to undo");
inline constexpr auto nothing_to_let_stand = message("there is nothing to let stand");
inline constexpr auto board_differs_too_much = message("too much differs; put the stones back");
inline constexpr auto colours_come_first = message("colours are chosen before the first move");
inline constexpr auto no_board_yet = message("no board is in view yet");
inline constexpr auto no_clock = message("this game has no clock");
inline constexpr auto not_programs_turn = message("it is not the program's turn");
inline constexpr auto still_counting = message("the last game is still being counted");
inline constexpr auto setting_is_locked = message("the organiser has locked that");
inline constexpr auto only_the_director = message("only the director may do that");
inline constexpr auto game_is_withheld = message("until that game has a result, only the director may see it");
inline constexpr auto game_has_changed = message("the game has been changed meanwhile");
inline constexpr auto another_game = message("another game is on the table now");
inline constexpr auto restore_it_first = message("that game is deleted; restore it first");
inline constexpr auto table_has_changed = message("the table has changed since that revision");

// The card.
inline constexpr auto card_full = message("Not saving: the card is full");
inline constexpr auto card_read_only = message("Not saving: the card is read-only");
inline constexpr auto database_damaged = message("Not saving: the database is damaged");
inline constexpr auto database_foreign = message("Not saving: the database is not this Kiroku's");
inline constexpr auto card_unwritable = message("Not saving: the card cannot be written");
inline constexpr auto games_rescued = message("Old games were damaged; a copy is kept");
inline constexpr auto games_restored = message("Games were restored from the backup");

}  // namespace kiroku::say
