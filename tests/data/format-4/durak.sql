BEGIN TRANSACTION;
CREATE TABLE blocks (
	user_id VARCHAR NOT NULL, 
	blocked_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (user_id, blocked_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	FOREIGN KEY(blocked_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE changes (
	table_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	events VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, version)
);
INSERT INTO "changes" VALUES('44005a743fdccc767835f1c0',1,1.79872747168805098526e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"ce00827cb5f45a316d50c110","name":"Learner"},"version":1,"at":1798727471.688051},{"type":"SeatTaken","seat":1,"user":{"id":"542b3c314c61ee25874bbe04","name":"Dasha","is_puppet":true},"version":1,"at":1798727471.688051},{"type":"GameStarted","game_id":"c4a2f844e2f98cb0226ca62c","version":1,"at":1798727471.688051}]}');
INSERT INTO "changes" VALUES('44005a743fdccc767835f1c0',2,1.79872747181324744219e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"6S"},"timed_out":true,"version":2,"at":1798727471.8132474}]}');
INSERT INTO "changes" VALUES('44005a743fdccc767835f1c0',3,1.79872747192223477363e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":3,"at":1798727471.9222348},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"6S","defence":null}],"version":3,"at":1798727471.9222348},{"type":"GameEnded","game_id":"c4a2f844e2f98cb0226ca62c","players":[{"seat":0,"user":{"id":"ce00827cb5f45a316d50c110","name":"Learner"},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"542b3c314c61ee25874bbe04","name":"Dasha","is_puppet":true},"card_count":2,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"","entropy":[],"seed":null},"version":3,"at":1798727471.9222348}]}');
INSERT INTO "changes" VALUES('44005a743fdccc767835f1c0',4,1.79872747198140430445e+09,'{"format":4,"value":[{"type":"SeatLeft","seat":0,"user":{"id":"ce00827cb5f45a316d50c110","name":"Learner"},"reason":"MOVED","version":4,"at":1798727471.9814043}]}');
INSERT INTO "changes" VALUES('6a02df0f154b88ff3ec665d7',1,1.79872747198140430445e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"ce00827cb5f45a316d50c110","name":"Learner"},"version":1,"at":1798727471.9814043},{"type":"SeatTaken","seat":1,"user":{"id":"d441b1fcd65f5a9d9eaf3506","name":"Misha","is_puppet":true},"version":1,"at":1798727471.9814043},{"type":"GameStarted","game_id":"de5aa8396713c1342872d167","version":1,"at":1798727471.9814043}]}');
INSERT INTO "changes" VALUES('6a02df0f154b88ff3ec665d7',2,1.7987274720855557918e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"6S"},"timed_out":false,"version":2,"at":1798727472.0855558}]}');
INSERT INTO "changes" VALUES('3d473e3979401b03a3031129',1,1.79872747221027874946e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"4a472bf6bb2242ce27b5b37a","name":"Host"},"version":1,"at":1798727472.2102787}]}');
INSERT INTO "changes" VALUES('3d473e3979401b03a3031129',2,1.79872747230904603005e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"328439598917917e23c8c473","name":"Removed"},"version":2,"at":1798727472.309046}]}');
INSERT INTO "changes" VALUES('3d473e3979401b03a3031129',3,1.79872747240279173852e+09,'{"format":4,"value":[{"type":"SeatLeft","seat":1,"user":{"id":"328439598917917e23c8c473","name":"Removed"},"reason":"REMOVED","version":3,"at":1798727472.4027917}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',1,1.7987274728688678741e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"604e26ad23d89f07ff310250","name":"Ann"},"version":1,"at":1798727472.8688679}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',2,1.79872747294101262087e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"6e35e62087b04270d4335eb7","name":"Борис 🃏"},"version":2,"at":1798727472.9410126},{"type":"GameStarted","game_id":"ca00ed1c1afba7811d809d0b","version":2,"at":1798727472.9410126}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',3,1.79872747314495587348e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9C"},"timed_out":false,"version":3,"at":1798727473.1449559}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',4,1.79872747318963909154e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"10C","target":"9C"},"timed_out":false,"version":4,"at":1798727473.189639}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',5,1.79872747320136857035e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9S"},"timed_out":false,"version":5,"at":1798727473.2013686}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',6,1.79872747323744463926e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QS","target":"9S"},"timed_out":false,"version":6,"at":1798727473.2374446}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',7,1.79872747325329613689e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9D"},"timed_out":false,"version":7,"at":1798727473.2532961}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',8,1.79872747328837108609e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"JD","target":"9D"},"timed_out":false,"version":8,"at":1798727473.288371}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',9,1.79872747330264711384e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"JC"},"timed_out":false,"version":9,"at":1798727473.302647}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',10,1.7987274733338847161e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AC","target":"JC"},"timed_out":false,"version":10,"at":1798727473.3338847}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',11,1.79872747335331869124e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"AH"},"timed_out":false,"version":11,"at":1798727473.3533187}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',12,1.79872747338253140452e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":12,"at":1798727473.3825314}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',13,1.79872747339728689197e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"AD"},"timed_out":false,"version":13,"at":1798727473.397287},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"9C","defence":"10C"},{"attack":"9S","defence":"QS"},{"attack":"9D","defence":"JD"},{"attack":"JC","defence":"AC"},{"attack":"AH","defence":null},{"attack":"AD","defence":null}],"version":13,"at":1798727473.397287},{"type":"CardsDrawn","seat":0,"count":6,"version":13,"at":1798727473.397287}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',14,1.79872747339985918999e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"JH"},"timed_out":false,"version":14,"at":1798727473.3998592}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',15,1.79872747342933917043e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AH","target":"JH"},"timed_out":false,"version":15,"at":1798727473.4293392}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',16,1.79872747345335626603e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"JS"},"timed_out":false,"version":16,"at":1798727473.4533563}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',17,1.79872747348176121717e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QS","target":"JS"},"timed_out":false,"version":17,"at":1798727473.4817612}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',18,1.79872747350227093696e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"AS"},"timed_out":false,"version":18,"at":1798727473.502271}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',19,1.79872747352974057194e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"9D","target":"AS"},"timed_out":false,"version":19,"at":1798727473.5297406},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"JH","defence":"AH"},{"attack":"JS","defence":"QS"},{"attack":"AS","defence":"9D"}],"version":19,"at":1798727473.5297406},{"type":"CardsDrawn","seat":0,"count":3,"version":19,"at":1798727473.5297406}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',20,1.79872747353421807287e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9C"},"timed_out":false,"version":20,"at":1798727473.534218}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',21,1.79872747354951262473e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"QC","target":"9C"},"timed_out":false,"version":21,"at":1798727473.5495126}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',22,1.7987274735815222263e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9S"},"timed_out":false,"version":22,"at":1798727473.5815222}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',23,1.79872747359872579573e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"10D","target":"9S"},"timed_out":false,"version":23,"at":1798727473.5987258}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',24,1798727473.62563,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10C"},"timed_out":false,"version":24,"at":1798727473.62563}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',25,1.79872747364600801467e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KC","target":"10C"},"timed_out":false,"version":25,"at":1798727473.646008}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',26,1.79872747367349171635e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10H"},"timed_out":false,"version":26,"at":1798727473.6734917}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',27,1.79872747370144486431e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KH","target":"10H"},"timed_out":false,"version":27,"at":1798727473.7014449}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',28,1.79872747372282028202e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"KS"},"timed_out":false,"version":28,"at":1798727473.7228203}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',29,1.79872747375480365747e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"QD","target":"KS"},"timed_out":false,"version":29,"at":1798727473.7548037},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"9C","defence":"QC"},{"attack":"9S","defence":"10D"},{"attack":"10C","defence":"KC"},{"attack":"10H","defence":"KH"},{"attack":"KS","defence":"QD"}],"version":29,"at":1798727473.7548037},{"type":"CardsDrawn","seat":1,"count":2,"version":29,"at":1798727473.7548037},{"type":"CardsDrawn","seat":0,"count":1,"version":29,"at":1798727473.7548037}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',30,1.79872747376222777361e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9H"},"timed_out":false,"version":30,"at":1798727473.7622278}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',31,1.79872747377222490317e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QH","target":"9H"},"timed_out":false,"version":31,"at":1798727473.772225},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"9H","defence":"QH"}],"version":31,"at":1798727473.772225}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',32,1.79872747377816677091e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10S"},"timed_out":false,"version":32,"at":1798727473.7781668}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',33,1.79872747381413817407e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"KD","target":"10S"},"timed_out":false,"version":33,"at":1798727473.8141382},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"10S","defence":"KD"}],"version":33,"at":1798727473.8141382},{"type":"GameEnded","game_id":"ca00ed1c1afba7811d809d0b","players":[{"seat":0,"user":{"id":"604e26ad23d89f07ff310250","name":"Ann"},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":137.5,"team":null,"shown_cards":[],"is_rated":true},{"seat":1,"user":{"id":"6e35e62087b04270d4335eb7","name":"Борис 🃏"},"card_count":4,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":-73.3,"team":null,"shown_cards":[],"is_rated":true}],"deal":{"commitment":"20dded7c6462c91c18668e2331ecd70c926f91ee979a15a0964d105b50789a97","entropy":["",""],"seed":"da400b74fe88b7b4eeab0fc37f3101d5053571dcc13cc24c334fb839ccd1a896"},"version":33,"at":1798727473.8141382}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',34,1.79872747389480018617e+09,'{"format":4,"value":[{"type":"SeatLeft","seat":0,"user":{"id":"604e26ad23d89f07ff310250","name":"Ann"},"reason":"LEFT","version":34,"at":1798727473.8948002}]}');
INSERT INTO "changes" VALUES('cfd1878289973c7c647809ce',35,1.79872747391377520564e+09,'{"format":4,"value":[{"type":"SeatLeft","seat":1,"user":{"id":"6e35e62087b04270d4335eb7","name":"Борис 🃏"},"reason":"LEFT","version":35,"at":1798727473.9137752}]}');
INSERT INTO "changes" VALUES('c2a00eaf56bbc9aae4eb6f83',1,1.79872747398068189624e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"604e26ad23d89f07ff310250","name":"Ann"},"version":1,"at":1798727473.980682}]}');
INSERT INTO "changes" VALUES('c2a00eaf56bbc9aae4eb6f83',2,1.79872747403583502765e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"6e35e62087b04270d4335eb7","name":"Борис 🃏"},"version":2,"at":1798727474.035835},{"type":"GameStarted","game_id":"3d8a7fb3d2b834395519248f","version":2,"at":1798727474.035835}]}');
INSERT INTO "changes" VALUES('c2a00eaf56bbc9aae4eb6f83',3,1.79872747424472045896e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9D"},"timed_out":false,"version":3,"at":1798727474.2447205}]}');
INSERT INTO "changes" VALUES('c2a00eaf56bbc9aae4eb6f83',4,1.79872747435021758076e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"JD","target":"9D"},"timed_out":false,"version":4,"at":1798727474.3502176}]}');
INSERT INTO "changes" VALUES('c2a00eaf56bbc9aae4eb6f83',5,1.79872747450724720951e+09,'{"format":4,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9H"},"timed_out":false,"version":5,"at":1798727474.5072472}]}');
INSERT INTO "changes" VALUES('c2a00eaf56bbc9aae4eb6f83',6,1.7987274745739459991e+09,'{"format":4,"value":[{"type":"MessageSent","message":{"id":"c2a00eaf56bbc9aae4eb6f83-1","number":1,"author":{"id":"6e35e62087b04270d4335eb7","name":"Борис 🃏"},"text":"Привет","sent_at":1798727474.573946},"version":6,"at":1798727474.573946}]}');
INSERT INTO "changes" VALUES('c2a00eaf56bbc9aae4eb6f83',7,1.79872747473554396632e+09,'{"format":4,"value":[{"type":"GiftSent","gift_id":"hot-beverage","sender":{"id":"604e26ad23d89f07ff310250","name":"Ann"},"recipient":{"id":"6e35e62087b04270d4335eb7","name":"Борис 🃏"},"version":7,"at":1798727474.735544}]}');
INSERT INTO "changes" VALUES('1f96734a771494c56f007477',1,1.7987274750002377033e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"f639d7e92948d621fd688554","name":"Cat"},"version":1,"at":1798727475.0002377}]}');
INSERT INTO "changes" VALUES('1f96734a771494c56f007477',2,1.79872747508413338658e+09,'{"format":4,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"b63597ecd86b6f01a724f4a8","name":"Misha","bot_level":"EASY"},"version":2,"at":1798727475.0841334}]}');
CREATE TABLE durak_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT durak_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "durak_schema_version" VALUES('0004');
CREATE TABLE game_players (
	user_id VARCHAR NOT NULL, 
	ended_at FLOAT NOT NULL, 
	game_id VARCHAR NOT NULL, is_public BOOLEAN DEFAULT 0 NOT NULL, is_rated BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (user_id, ended_at, game_id), 
	FOREIGN KEY(user_id) REFERENCES users (id), 
	FOREIGN KEY(game_id) REFERENCES games (id)
);
INSERT INTO "game_players" VALUES('604e26ad23d89f07ff310250',1.79872747381413817407e+09,'ca00ed1c1afba7811d809d0b',1,1);
INSERT INTO "game_players" VALUES('6e35e62087b04270d4335eb7',1.79872747381413817407e+09,'ca00ed1c1afba7811d809d0b',1,1);
CREATE TABLE games (
	id VARCHAR NOT NULL, 
	replay VARCHAR NOT NULL, unrecorded_at FLOAT, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('c4a2f844e2f98cb0226ca62c','{"format":4,"value":{"id":"c4a2f844e2f98cb0226ca62c","rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","players":[{"seat":0,"user":{"id":"ce00827cb5f45a316d50c110","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":null,"team":null,"shown_cards":[],"is_rated":false},{"seat":1,"user":{"id":"542b3c314c61ee25874bbe04","name":"Dasha","is_puppet":true},"card_count":2,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":null,"team":null,"shown_cards":[],"is_rated":false}],"deal":{"commitment":"","entropy":[],"seed":null},"ended_at":1798727471.9222348,"is_rated":false,"steps":[[1,1798727471.688051,null,null,null,false],[2,1798727471.8132474,null,null,null,false],[3,1798727471.9222348,1,{"kind":"TAKE"},null,false]],"last_durak":null,"start":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":["6S"],"1":["7D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":1,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","7C","7H","7S","8C","8D","8H","8S","9C","9D","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"],"results":{},"takes_in_a_row":0,"timeouts_in_a_row":0,"shown":{}}}}',1.79872747192223477363e+09);
INSERT INTO "games" VALUES('ca00ed1c1afba7811d809d0b','{"format":4,"value":{"id":"ca00ed1c1afba7811d809d0b","rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","players":[{"seat":0,"user":{"id":"604e26ad23d89f07ff310250","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT","rating_change":137.5,"team":null,"shown_cards":[],"is_rated":true},{"seat":1,"user":{"id":"6e35e62087b04270d4335eb7","name":""},"card_count":4,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK","rating_change":-73.3,"team":null,"shown_cards":[],"is_rated":true}],"deal":{"commitment":"20dded7c6462c91c18668e2331ecd70c926f91ee979a15a0964d105b50789a97","entropy":["",""],"seed":"da400b74fe88b7b4eeab0fc37f3101d5053571dcc13cc24c334fb839ccd1a896"},"ended_at":1798727473.8141382,"is_rated":true,"steps":[[2,1798727472.9410126,null,null,null,false],[3,1798727473.1449559,0,{"kind":"ATTACK","card":"9C"},null,false],[4,1798727473.189639,1,{"kind":"DEFEND","card":"10C","target":"9C"},null,false],[5,1798727473.2013686,0,{"kind":"ATTACK","card":"9S"},null,false],[6,1798727473.2374446,1,{"kind":"DEFEND","card":"QS","target":"9S"},null,false],[7,1798727473.2532961,0,{"kind":"ATTACK","card":"9D"},null,false],[8,1798727473.288371,1,{"kind":"DEFEND","card":"JD","target":"9D"},null,false],[9,1798727473.302647,0,{"kind":"ATTACK","card":"JC"},null,false],[10,1798727473.3338847,1,{"kind":"DEFEND","card":"AC","target":"JC"},null,false],[11,1798727473.3533187,0,{"kind":"ATTACK","card":"AH"},null,false],[12,1798727473.3825314,1,{"kind":"TAKE"},null,false],[13,1798727473.397287,0,{"kind":"ATTACK","card":"AD"},null,false],[14,1798727473.3998592,0,{"kind":"ATTACK","card":"JH"},null,false],[15,1798727473.4293392,1,{"kind":"DEFEND","card":"AH","target":"JH"},null,false],[16,1798727473.4533563,0,{"kind":"ATTACK","card":"JS"},null,false],[17,1798727473.4817612,1,{"kind":"DEFEND","card":"QS","target":"JS"},null,false],[18,1798727473.502271,0,{"kind":"ATTACK","card":"AS"},null,false],[19,1798727473.5297406,1,{"kind":"DEFEND","card":"9D","target":"AS"},null,false],[20,1798727473.534218,1,{"kind":"ATTACK","card":"9C"},null,false],[21,1798727473.5495126,0,{"kind":"DEFEND","card":"QC","target":"9C"},null,false],[22,1798727473.5815222,1,{"kind":"ATTACK","card":"9S"},null,false],[23,1798727473.5987258,0,{"kind":"DEFEND","card":"10D","target":"9S"},null,false],[24,1798727473.62563,1,{"kind":"ATTACK","card":"10C"},null,false],[25,1798727473.646008,0,{"kind":"DEFEND","card":"KC","target":"10C"},null,false],[26,1798727473.6734917,1,{"kind":"ATTACK","card":"10H"},null,false],[27,1798727473.7014449,0,{"kind":"DEFEND","card":"KH","target":"10H"},null,false],[28,1798727473.7228203,1,{"kind":"ATTACK","card":"KS"},null,false],[29,1798727473.7548037,0,{"kind":"DEFEND","card":"QD","target":"KS"},null,false],[30,1798727473.7622278,0,{"kind":"ATTACK","card":"9H"},null,false],[31,1798727473.772225,1,{"kind":"DEFEND","card":"QH","target":"9H"},null,false],[32,1798727473.7781668,1,{"kind":"ATTACK","card":"10S"},null,false],[33,1798727473.8141382,0,{"kind":"DEFEND","card":"KD","target":"10S"},null,false]],"last_durak":null,"start":null}}',NULL);
CREATE TABLE guest_tokens (
	credential VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	PRIMARY KEY (credential), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE heartbeat (
	name VARCHAR NOT NULL, 
	beat_at FLOAT NOT NULL, 
	outage_ended_at FLOAT NOT NULL, epoch INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "heartbeat" VALUES('nodes',1798727475.362,0.0,0);
CREATE TABLE idempotency_keys (
	user_id VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	purpose VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	last_message_number INTEGER NOT NULL, 
	PRIMARY KEY (user_id, text)
);
INSERT INTO "idempotency_keys" VALUES('6e35e62087b04270d4335eb7','greeting',1.7987274745739459991e+09,'message c2a00eaf56bbc9aae4eb6f83','c2a00eaf56bbc9aae4eb6f83',1);
CREATE TABLE invitations (
	table_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	is_pending BOOLEAN NOT NULL, 
	created_by VARCHAR, 
	created_at FLOAT NOT NULL, 
	expires_at FLOAT NOT NULL, is_familiar BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE link_codes (
	user_id VARCHAR NOT NULL, 
	code_hash VARCHAR NOT NULL, 
	expires_at FLOAT NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	UNIQUE (code_hash)
);
CREATE TABLE lobby (
	table_id VARCHAR NOT NULL, 
	variant VARCHAR NOT NULL, 
	deck_size INTEGER NOT NULL, 
	is_shut BOOLEAN NOT NULL, 
	created_at FLOAT NOT NULL, 
	card VARCHAR NOT NULL, is_deserted BOOLEAN DEFAULT 0 NOT NULL, pace VARCHAR DEFAULT 'NORMAL' NOT NULL, max_players INTEGER DEFAULT '4' NOT NULL, teams BOOLEAN DEFAULT 0 NOT NULL, has_house_rules BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "lobby" VALUES('c2a00eaf56bbc9aae4eb6f83','CLASSIC',24,1,1.79872747398068189624e+09,'{"format":4,"value":{"id":"c2a00eaf56bbc9aae4eb6f83","name":"Пятница","status":"PLAYING","rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"host":{"id":"604e26ad23d89f07ff310250","name":"Ann"},"seated":[{"id":"604e26ad23d89f07ff310250","name":"Ann"},{"id":"6e35e62087b04270d4335eb7","name":"Борис 🃏"}],"free_seats":0,"is_joinable":false,"next_deal_commitment":"b46d6d3a851ce3b35bc7affc9e1b86b252021379e168f4cea53c42b8c1839881","created_at":1798727473.980682,"is_deserted":false,"removed_ids":[],"invitation":null}}',0,'NORMAL',2,0,0);
INSERT INTO "lobby" VALUES('1f96734a771494c56f007477','CLASSIC',36,0,1.7987274750002377033e+09,'{"format":4,"value":{"id":"1f96734a771494c56f007477","name":"With a bot","status":"WAITING","rules":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"host":{"id":"f639d7e92948d621fd688554","name":"Cat"},"seated":[{"id":"f639d7e92948d621fd688554","name":"Cat"},{"id":"b63597ecd86b6f01a724f4a8","name":"Misha","bot_level":"EASY"}],"free_seats":2,"is_joinable":true,"next_deal_commitment":"b568899a88353ad20e6ed745a52ee3eff05d7b46729201ea3e7e06ba17ce3e50","created_at":1798727475.0002377,"is_deserted":false,"removed_ids":[],"invitation":null}}',0,'NORMAL',4,0,0);
CREATE TABLE lobby_tallies (
	variant VARCHAR NOT NULL, 
	deck_size INTEGER NOT NULL, 
	pace VARCHAR NOT NULL, 
	teams BOOLEAN NOT NULL, 
	has_house_rules BOOLEAN NOT NULL, 
	max_players INTEGER NOT NULL, 
	is_shut BOOLEAN NOT NULL, 
	total INTEGER NOT NULL, changes BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (variant, deck_size, pace, teams, has_house_rules, max_players, is_shut)
);
INSERT INTO "lobby_tallies" VALUES('TRANSFER',24,'NORMAL',0,0,2,0,0,4);
INSERT INTO "lobby_tallies" VALUES('TRANSFER',24,'NORMAL',0,0,2,1,0,4);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',24,'NORMAL',0,0,2,0,0,2);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',24,'NORMAL',0,0,2,1,1,1);
INSERT INTO "lobby_tallies" VALUES('CLASSIC',36,'NORMAL',0,0,4,0,1,3);
CREATE TABLE locks (
	name VARCHAR NOT NULL, times_taken BIGINT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE lost_seats (
	user_id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "lost_seats" VALUES('328439598917917e23c8c473','3d473e3979401b03a3031129','REMOVED',1.79872747240279173852e+09);
CREATE TABLE messages (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	author_id VARCHAR NOT NULL, 
	sent_at FLOAT NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(author_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('c2a00eaf56bbc9aae4eb6f83',1,'6e35e62087b04270d4335eb7',1.7987274745739459991e+09,'Привет');
CREATE TABLE moderation_actions (
	id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	action VARCHAR NOT NULL, 
	target_id VARCHAR NOT NULL, 
	reason VARCHAR, 
	PRIMARY KEY (id)
);
CREATE TABLE outbox (
	id VARCHAR NOT NULL, 
	number BIGINT, 
	at FLOAT NOT NULL, 
	notice VARCHAR NOT NULL, 
	for_site BOOLEAN NOT NULL, 
	due_at FLOAT, 
	attempts INTEGER NOT NULL, handled VARCHAR DEFAULT '' NOT NULL, written_at FLOAT DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (number)
);
CREATE TABLE parties (
	user_ids VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	PRIMARY KEY (user_ids), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
CREATE TABLE presence (
	user_id VARCHAR NOT NULL, 
	seen_at FLOAT NOT NULL, may_lapse BOOLEAN DEFAULT 1 NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('ce00827cb5f45a316d50c110',1.79872747829278492931e+09,1);
INSERT INTO "presence" VALUES('4a472bf6bb2242ce27b5b37a',1.79872747880842709542e+09,1);
INSERT INTO "presence" VALUES('328439598917917e23c8c473',1.79872747892583298686e+09,1);
INSERT INTO "presence" VALUES('604e26ad23d89f07ff310250',1.79872747953178358081e+09,1);
INSERT INTO "presence" VALUES('6e35e62087b04270d4335eb7',1.79872747960682725911e+09,1);
INSERT INTO "presence" VALUES('f639d7e92948d621fd688554',1.7987274816633634567e+09,1);
CREATE TABLE read_markers (
	table_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "read_markers" VALUES('44005a743fdccc767835f1c0','ce00827cb5f45a316d50c110',0);
INSERT INTO "read_markers" VALUES('6a02df0f154b88ff3ec665d7','ce00827cb5f45a316d50c110',0);
INSERT INTO "read_markers" VALUES('3d473e3979401b03a3031129','4a472bf6bb2242ce27b5b37a',0);
INSERT INTO "read_markers" VALUES('3d473e3979401b03a3031129','328439598917917e23c8c473',0);
INSERT INTO "read_markers" VALUES('cfd1878289973c7c647809ce','604e26ad23d89f07ff310250',0);
INSERT INTO "read_markers" VALUES('cfd1878289973c7c647809ce','6e35e62087b04270d4335eb7',0);
INSERT INTO "read_markers" VALUES('c2a00eaf56bbc9aae4eb6f83','604e26ad23d89f07ff310250',0);
INSERT INTO "read_markers" VALUES('c2a00eaf56bbc9aae4eb6f83','6e35e62087b04270d4335eb7',1);
INSERT INTO "read_markers" VALUES('1f96734a771494c56f007477','f639d7e92948d621fd688554',0);
CREATE TABLE recovery_keys (
	user_id VARCHAR NOT NULL, 
	code_hash VARCHAR NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	UNIQUE (code_hash)
);
CREATE TABLE reports (
	id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	reporter_id VARCHAR NOT NULL, 
	reported_id VARCHAR NOT NULL, 
	reason VARCHAR NOT NULL, 
	table_id VARCHAR, 
	message_id VARCHAR, 
	message_text VARCHAR, 
	resolved_at FLOAT, 
	PRIMARY KEY (id), 
	FOREIGN KEY(reporter_id) REFERENCES users (id) ON DELETE CASCADE, 
	FOREIGN KEY(reported_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE "reviews" (
	user_id VARCHAR NOT NULL, 
	game_id VARCHAR NOT NULL, 
	renewed_at FLOAT NOT NULL, 
	progress FLOAT NOT NULL, 
	decisions VARCHAR, 
	PRIMARY KEY (user_id, game_id), 
	CONSTRAINT reviews_user_id_fkey FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE, 
	CONSTRAINT reviews_game_id_fkey FOREIGN KEY(game_id) REFERENCES games (id) ON DELETE CASCADE
);
CREATE TABLE seats (
	user_id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, is_offline BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "seats" VALUES('ce00827cb5f45a316d50c110','6a02df0f154b88ff3ec665d7',0);
INSERT INTO "seats" VALUES('4a472bf6bb2242ce27b5b37a','3d473e3979401b03a3031129',0);
INSERT INTO "seats" VALUES('604e26ad23d89f07ff310250','c2a00eaf56bbc9aae4eb6f83',0);
INSERT INTO "seats" VALUES('6e35e62087b04270d4335eb7','c2a00eaf56bbc9aae4eb6f83',0);
INSERT INTO "seats" VALUES('f639d7e92948d621fd688554','1f96734a771494c56f007477',0);
CREATE TABLE tables (
	id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	due_at FLOAT, 
	closed_at FLOAT, 
	playing_since INTEGER, 
	snapshot VARCHAR NOT NULL, written_at FLOAT DEFAULT '0' NOT NULL, epoch INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('44005a743fdccc767835f1c0',4,NULL,1.79872747198140430445e+09,NULL,'{"format":4,"value":{"id":"44005a743fdccc767835f1c0","version":4,"name":"Practice","rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"policy":{"is_listed":false,"seen_by":"DEALT_IN","chat_read_by":"DEALT_IN","seats_for":"DEALT_IN","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false,"has_one_game":true,"has_clock":false,"is_recorded":false},"created_at":1798727471.688051,"seed":"6bfddbbdb693f585591dd8488eb3cd4867472e70360b0e27c115aee1bf5654f0","seats":[],"match":{"id":"c4a2f844e2f98cb0226ca62c","game":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":[],"1":["6S","7D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":1,"phase":"OVER","pairs":[],"passed":[],"went_out":[0],"follows_discard":true},"discard":["6C","6D","6H","7C","7H","7S","8C","8D","8H","8S","9C","9D","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"],"results":{"0":{"place":1,"outcome":"OUT"},"1":{"place":2,"outcome":"DURAK"}},"takes_in_a_row":0,"timeouts_in_a_row":0,"shown":{}},"users":{"0":{"id":"ce00827cb5f45a316d50c110","name":"Learner"},"1":{"id":"542b3c314c61ee25874bbe04","name":"Dasha","is_puppet":true}},"seed":"","commitment":"","entropy":[],"started_version":1,"bout_version":1,"beaten_version":0,"clock_started_at":1798727471.9222348,"clock_seconds":3600.0,"stakes":{"obstacles":["KIND_OF_TABLE","BOTS"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"start":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":["6S"],"1":["7D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":1,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","7C","7H","7S","8C","8D","8H","8S","9C","9D","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"],"results":{},"takes_in_a_row":0,"timeouts_in_a_row":0,"shown":{}}},"last_message_number":0,"named_by":null,"host_wait":{"ends_at":1798727531.9222348,"ends_by":1798727771.9222348,"is_over":false},"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null}}',1.79872747198140430445e+09,0);
INSERT INTO "tables" VALUES('6a02df0f154b88ff3ec665d7',2,1.79872777208555579189e+09,NULL,1,'{"format":4,"value":{"id":"6a02df0f154b88ff3ec665d7","version":2,"name":"Practice","rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"policy":{"is_listed":false,"seen_by":"DEALT_IN","chat_read_by":"DEALT_IN","seats_for":"DEALT_IN","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false,"has_one_game":true,"has_clock":false,"is_recorded":false},"created_at":1798727471.9814043,"seed":"5393a72cc626e9e6eeee4a73331e1e88164c627b775233522cd5e6806919a529","seats":[{"number":0,"user":{"id":"ce00827cb5f45a316d50c110","name":"Learner"},"taken_version":1,"taken_at":1798727471.9814043},{"number":1,"user":{"id":"d441b1fcd65f5a9d9eaf3506","name":"Misha","is_puppet":true},"taken_version":1,"taken_at":1798727471.9814043}],"match":{"id":"de5aa8396713c1342872d167","game":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":["7S"],"1":["8S","9D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":2,"phase":"DEFENDING","pairs":[{"attack":"6S","defence":null}],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","7C","7D","7H","8C","8D","8H","9C","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"],"results":{},"takes_in_a_row":0,"timeouts_in_a_row":0,"shown":{}},"users":{"0":{"id":"ce00827cb5f45a316d50c110","name":"Learner"},"1":{"id":"d441b1fcd65f5a9d9eaf3506","name":"Misha","is_puppet":true}},"seed":"","commitment":"","entropy":[],"started_version":1,"bout_version":1,"beaten_version":0,"clock_started_at":1798727472.0855558,"clock_seconds":3600.0,"stakes":{"obstacles":["KIND_OF_TABLE","BOTS"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"start":{"rules":{"variant":"CLASSIC","deck_size":36,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"AH","hands":{"0":["6S","7S"],"1":["8S","9D"]},"stock":[],"bout":{"number":1,"attacker":0,"defender":1,"adders":[0],"limit":2,"phase":"OPENING","pairs":[],"passed":[],"went_out":[],"follows_discard":true},"discard":["6C","6D","6H","7C","7D","7H","8C","8D","8H","9C","9H","9S","10C","10D","10H","10S","JC","JD","JH","JS","QC","QD","QH","QS","KC","KD","KH","KS","AC","AD","AH","AS"],"results":{},"takes_in_a_row":0,"timeouts_in_a_row":0,"shown":{}}},"last_message_number":0,"named_by":null,"host_wait":null,"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null}}',1.7987274720855557918e+09,0);
INSERT INTO "tables" VALUES('3d473e3979401b03a3031129',3,1.79872777221027874941e+09,NULL,NULL,'{"format":4,"value":{"id":"3d473e3979401b03a3031129","version":3,"name":"Mine","rules":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{"is_listed":false,"chat_read_by":"SEATED","others_start":"WHILE_HOST_IS_ABSENT","frees_away_seats":false,"empty_seconds":3600,"may_be_rated":false},"created_at":1798727472.2102787,"seed":"9120a9982b7ef3af5f2946cf0ca7e2f51b850a26dc0fea3771b470b611f76596","seats":[{"number":0,"user":{"id":"4a472bf6bb2242ce27b5b37a","name":"Host"},"taken_version":1,"taken_at":1798727472.2102787}],"match":null,"last_message_number":0,"named_by":"4a472bf6bb2242ce27b5b37a","host_wait":null,"removed":{"328439598917917e23c8c473":1798728072.4027917},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{"4a472bf6bb2242ce27b5b37a":1,"328439598917917e23c8c473":1},"open_until":null}}',1.79872747240279173852e+09,0);
INSERT INTO "tables" VALUES('cfd1878289973c7c647809ce',35,NULL,1.79872747391377520564e+09,NULL,'{"format":4,"value":{"id":"cfd1878289973c7c647809ce","version":35,"name":"Test","rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{},"created_at":1798727472.8688679,"seed":"3a7885c11a9417aa13befb497422459d3f895ee2d952a12a0f8a8de926c0f3a1","seats":[],"match":{"id":"ca00ed1c1afba7811d809d0b","game":{"rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"KD","hands":{"0":[],"1":["JC","AC","JD","AD"]},"stock":[],"bout":{"number":5,"attacker":1,"defender":0,"adders":[1],"limit":1,"phase":"OVER","pairs":[],"passed":[],"went_out":[0],"follows_discard":true},"discard":["JH","JS","AS","AH","QS","9D","9C","9S","10C","10H","KS","QC","10D","KC","KH","QD","9H","QH","10S","KD"],"results":{"0":{"place":1,"outcome":"OUT"},"1":{"place":2,"outcome":"DURAK"}},"takes_in_a_row":0,"timeouts_in_a_row":0,"shown":{}},"users":{"0":{"id":"604e26ad23d89f07ff310250","name":"Ann"},"1":{"id":"6e35e62087b04270d4335eb7","name":"Борис 🃏"}},"seed":"da400b74fe88b7b4eeab0fc37f3101d5053571dcc13cc24c334fb839ccd1a896","commitment":"20dded7c6462c91c18668e2331ecd70c926f91ee979a15a0964d105b50789a97","entropy":["",""],"started_version":2,"bout_version":31,"beaten_version":33,"clock_started_at":1798727473.8141382,"clock_seconds":3600.0,"stakes":{"capped":["604e26ad23d89f07ff310250","6e35e62087b04270d4335eb7"]},"last_durak":null,"rating_changes":{"0":137.5,"1":-73.3},"was_stopped":false,"start":null},"last_message_number":0,"named_by":"604e26ad23d89f07ff310250","host_wait":{"ends_at":1798727533.8141382,"ends_by":1798727773.8141382,"is_over":false},"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null}}',1.79872747391377520564e+09,0);
INSERT INTO "tables" VALUES('c2a00eaf56bbc9aae4eb6f83',7,1.79873107550724720951e+09,NULL,2,'{"format":4,"value":{"id":"c2a00eaf56bbc9aae4eb6f83","version":7,"name":"Пятница","rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{},"created_at":1798727473.980682,"seed":"71fb2eb26502178b5619d1fa72c568c765cc5465b4a23f3f9bc4a063c4e77896","seats":[{"number":0,"user":{"id":"604e26ad23d89f07ff310250","name":"Ann"},"taken_version":1,"taken_at":1798727473.980682},{"number":1,"user":{"id":"6e35e62087b04270d4335eb7","name":"Борис 🃏"},"taken_version":2,"taken_at":1798727474.035835,"gift_id":"hot-beverage"}],"match":{"id":"3d8a7fb3d2b834395519248f","game":{"rules":{"variant":"CLASSIC","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":2},"trump":"10S","hands":{"0":["9C","10C","JC","QH","KC"],"1":["10D","KD","AH","AS"]},"stock":["AD","QD","QC","KS","AC","9S","JH","10H","QS","JS","KH","10S"],"bout":{"number":1,"attacker":1,"defender":0,"adders":[1],"limit":6,"phase":"DEFENDING","pairs":[{"attack":"9D","defence":"JD"},{"attack":"9H","defence":null}],"passed":[],"went_out":[],"follows_discard":false},"discard":[],"results":{},"takes_in_a_row":0,"timeouts_in_a_row":0,"shown":{}},"users":{"0":{"id":"604e26ad23d89f07ff310250","name":"Ann"},"1":{"id":"6e35e62087b04270d4335eb7","name":"Борис 🃏"}},"seed":"051d12ece11a5b4c2bb642cd9156e2fd27ebb9f77f583607ef6a181862faa4bb","commitment":"46925da1744ded0c53096d8c6e832b8d27d8b2ac0649d8686c71ef545a2c8d90","entropy":["",""],"started_version":2,"bout_version":2,"beaten_version":4,"clock_started_at":1798727474.5072472,"clock_seconds":3600.0,"stakes":{"capped":["604e26ad23d89f07ff310250","6e35e62087b04270d4335eb7"]},"last_durak":null,"rating_changes":{},"was_stopped":false,"start":null},"last_message_number":1,"named_by":"604e26ad23d89f07ff310250","host_wait":null,"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null}}',1.79872747473554396632e+09,0);
INSERT INTO "tables" VALUES('1f96734a771494c56f007477',2,1.79872777500023770325e+09,NULL,NULL,'{"format":4,"value":{"id":"1f96734a771494c56f007477","version":2,"name":"With a bot","rules":{"variant":"CLASSIC","deck_size":36,"max_players":4,"adders":"EVERYONE","auto_pass":true,"pace":"NORMAL","five_before_discard":false,"show_trump":false,"draws":true,"opener":"LOWEST_TRUMP","teams":false,"revision":1},"policy":{},"created_at":1798727475.0002377,"seed":"08593478474bcea9a92e40993547ddd1b501a6e0b3504477e3e25f9daf936508","seats":[{"number":0,"user":{"id":"f639d7e92948d621fd688554","name":"Cat"},"taken_version":1,"taken_at":1798727475.0002377},{"number":1,"user":{"id":"b63597ecd86b6f01a724f4a8","name":"Misha","bot_level":"EASY"},"taken_version":2,"taken_at":1798727475.0841334}],"match":null,"last_message_number":0,"named_by":"f639d7e92948d621fd688554","host_wait":null,"removed":{},"invitation":null,"hidden_authors":[],"removed_messages":{},"epoch":0,"stakes":{},"chat_starts":{},"open_until":null}}',1.79872747508413338658e+09,0);
CREATE TABLE tracks (
	user_id VARCHAR NOT NULL, 
	url_hash VARCHAR NOT NULL, 
	id VARCHAR NOT NULL, 
	title VARCHAR NOT NULL, 
	url VARCHAR NOT NULL, 
	added_at FLOAT NOT NULL, 
	PRIMARY KEY (user_id, url_hash), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "tracks" VALUES('604e26ad23d89f07ff310250','8e2970309be418c9dbabdb7a9b42bc09db1ad9f5ea9b9d0b6c8c14921214d342','ec06d1ff333bff17ffe446e6','Song','https://example.com/song.mp3',1.79872747488203096389e+09);
CREATE TABLE users (
	id VARCHAR NOT NULL, 
	credential VARCHAR, 
	name VARCHAR NOT NULL, 
	avatar_url VARCHAR, 
	is_guest BOOLEAN NOT NULL, 
	is_muted BOOLEAN NOT NULL, 
	is_banned BOOLEAN NOT NULL, 
	is_erased BOOLEAN NOT NULL, 
	deck_id VARCHAR, 
	back_id VARCHAR, 
	color_id VARCHAR, 
	track_count INTEGER NOT NULL, 
	played INTEGER NOT NULL, 
	lost INTEGER NOT NULL, 
	rated_games INTEGER NOT NULL, 
	mu FLOAT, 
	sigma FLOAT, 
	rating FLOAT, first_places INTEGER DEFAULT '0' NOT NULL, draws INTEGER DEFAULT '0' NOT NULL, token_issued_at FLOAT, token_expires_at FLOAT, external_id VARCHAR, muted_until FLOAT, banned_until FLOAT, rated_rivals VARCHAR DEFAULT '' NOT NULL, rated_days VARCHAR DEFAULT '' NOT NULL, 
	PRIMARY KEY (id), 
	UNIQUE (credential)
);
INSERT INTO "users" VALUES('ce00827cb5f45a316d50c110','guest:71738ca13c149081109e3aa8504be026351648a1553b91856f10b4480644967b','Learner',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','');
INSERT INTO "users" VALUES('4a472bf6bb2242ce27b5b37a','guest:35efe40d39a957305453a2ab0f862cc23be8368480f6178c15958087f49f25f0','Host',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','');
INSERT INTO "users" VALUES('328439598917917e23c8c473','guest:a60007df086cfad76dbbc99207b9f381b10c4f2a0d660f5837ec07f9e793d701','Removed',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','');
INSERT INTO "users" VALUES('604e26ad23d89f07ff310250','guest:26d46491eb162db8f4d8c12a9c6470c03450ec107568ef4356ad33a2c98d3aea','Ann',NULL,1,0,0,0,NULL,NULL,'maroon',1,1,0,1,2.76353894931404973087e+01,8.06590141354368,1137.5,1,0,NULL,NULL,NULL,NULL,NULL,'6e35e62087b04270d4335eb7','20818');
INSERT INTO "users" VALUES('6e35e62087b04270d4335eb7','guest:2f7f7c52d3ae6dbd046debdd93ba1208aa0b268b1b60ad42ab3f854103dc9787','Борис 🃏',NULL,1,0,0,0,NULL,NULL,NULL,0,1,1,1,2.23646105068595026912e+01,8.06590141354368,926.7,0,0,NULL,NULL,NULL,NULL,NULL,'604e26ad23d89f07ff310250','20818');
INSERT INTO "users" VALUES('f639d7e92948d621fd688554','guest:7096130bd80a01b29d4b1be09e906c3bbbec9e1f82fad2562a590c43f31835af','Cat',NULL,1,0,0,0,NULL,NULL,NULL,0,0,0,0,NULL,NULL,NULL,0,0,NULL,NULL,NULL,NULL,NULL,'','');
CREATE TABLE viewer_versions (
	user_id VARCHAR NOT NULL, 
	version BIGINT NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "viewer_versions" VALUES('328439598917917e23c8c473',1);
INSERT INTO "viewer_versions" VALUES('604e26ad23d89f07ff310250',1);
CREATE INDEX ix_tables_closed_at ON tables (closed_at) WHERE closed_at IS NOT NULL;
CREATE INDEX ix_tables_due_at ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_changes_at ON changes (at);
CREATE INDEX ix_idempotency_keys_at ON idempotency_keys (at);
CREATE INDEX ix_seats_table_id ON seats (table_id);
CREATE INDEX ix_messages_sent_at ON messages (sent_at);
CREATE INDEX ix_messages_author_id ON messages (author_id);
CREATE INDEX ix_lobby_deck_size_order ON lobby (deck_size, is_shut, created_at, table_id);
CREATE INDEX ix_lobby_order ON lobby (is_shut, created_at, table_id);
CREATE INDEX ix_lobby_variant_deck_size_order ON lobby (variant, deck_size, is_shut, created_at, table_id);
CREATE INDEX ix_lobby_variant_order ON lobby (variant, is_shut, created_at, table_id);
CREATE INDEX ix_guest_tokens_user_id ON guest_tokens (user_id);
CREATE INDEX ix_blocks_blocked_id ON blocks (blocked_id);
CREATE INDEX ix_game_players_public ON game_players (user_id, is_public, ended_at, game_id);
CREATE INDEX ix_users_rating ON users (rating, id, is_banned, is_erased) WHERE rating IS NOT NULL;
CREATE INDEX ix_outbox_at ON outbox (at);
CREATE INDEX ix_outbox_due_at ON outbox (for_site, due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_invitations_pending ON invitations (user_id, is_pending, created_at);
CREATE INDEX ix_users_muted_until ON users (muted_until) WHERE muted_until IS NOT NULL;
CREATE INDEX ix_users_banned_until ON users (banned_until) WHERE banned_until IS NOT NULL;
CREATE INDEX ix_game_players_ended_at ON game_players (ended_at, game_id);
CREATE INDEX ix_reports_reporter_id ON reports (reporter_id);
CREATE INDEX ix_reports_reported_id ON reports (reported_id);
CREATE INDEX ix_reports_unresolved ON reports (at, id) WHERE resolved_at IS NULL;
CREATE INDEX ix_moderation_actions_target_id ON moderation_actions (target_id);
CREATE INDEX ix_moderation_actions_order ON moderation_actions (at, id);
CREATE INDEX ix_lobby_kind_order ON lobby (variant, deck_size, pace, teams, has_house_rules, max_players, is_shut, created_at, table_id);
CREATE INDEX ix_parties_table_id ON parties (table_id);
CREATE INDEX ix_read_markers_visits ON read_markers (user_id, table_id);
CREATE INDEX ix_invitations_maker ON invitations (created_by, user_id);
CREATE INDEX ix_link_codes_expires_at ON link_codes (expires_at);
CREATE INDEX ix_outbox_age ON outbox (for_site, at);
CREATE INDEX ix_tables_written_at ON tables (written_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_presence_lapsing ON presence (seen_at, user_id) WHERE may_lapse;
CREATE INDEX ix_reports_resolved ON reports (at) WHERE resolved_at IS NOT NULL;
CREATE INDEX ix_lost_seats_at ON lost_seats (at);
CREATE INDEX ix_outbox_written_at ON outbox (written_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_games_unrecorded_at ON games (unrecorded_at) WHERE unrecorded_at IS NOT NULL;
CREATE INDEX ix_reviews_game_id ON reviews (game_id);
COMMIT;
