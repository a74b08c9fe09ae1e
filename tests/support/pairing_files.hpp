#pragma once

#include <string>

namespace kiroku::test {

/// Two rounds, of which the first has been played at one table, laid out as no XML writer would leave it.
inline const std::string gotha_sample = R"(<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!DOCTYPE Tournament SYSTEM "tournament.dtd">
<Tournament dataVersion="201">
<Players>
<Player firstName="Ann" name="Aki" rank="3K" grade="3K"/>
<Player firstName="Zoë" name="Groß" rank="7D" grade="1P"/>
<Player firstName="Bo_Ra" name="O&apos;Fuyu &amp; Co" rank="12K"/>
<Player firstName="Işık" name="Van Natsu" rank="1D"/>
<Player firstName="Eli" name="Haru" rank="9K"/>
</Players>
<Games>
<!-- <Game result="RESULT_UNKNOWN"/> -->
<Game blackPlayer="O&apos;FUYU&amp;COBO_RA" handicap="4" result = 'RESULT_UNKNOWN'   roundNumber="1" tableNumber="10" whitePlayer="VANNATSUIŞIK" />
<Game blackPlayer="AKIANN" handicap="0" result="RESULT_EQUAL_BYDEF" roundNumber="1" tableNumber="2" whitePlayer="GROSSZOË"></Game>
<Game blackPlayer="GROSSZOË" roundNumber="2" tableNumber="2" whitePlayer="HARUELI"/>
</Games>
<ByePlayers><ByePlayer player="HARUELI" roundNumber="1"/></ByePlayers>
<TournamentParameterSet>
<GeneralParameterSet basicTime="45" complementaryTimeSystem="CANBYOYOMI" canByoYomiTime="300" nbMovesCanTime="15"
    fischerTime="10" stdByoYomiTime="30" komi="7.5" name="Winter Open" size="9"/>
</TournamentParameterSet>
</Tournament>
)";

}  // namespace kiroku::test
