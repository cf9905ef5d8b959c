BEGIN TRANSACTION;
CREATE TABLE changes (
	table_id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	at FLOAT NOT NULL, 
	events VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, version)
);
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',1,1.79820056877768278116e+09,'{"format":1,"value":[{"type":"SeatTaken","seat":0,"user":{"id":"1850465269d0723b489026d8","name":"Ann"},"version":1,"at":1798200568.7776828}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',2,1.79820056909908103943e+09,'{"format":1,"value":[{"type":"SeatTaken","seat":1,"user":{"id":"0746385e8f05ac2509699c7f","name":"Борис 🃏"},"version":2,"at":1798200569.099081},{"type":"GameStarted","game_id":"6a33783d7d6fc95362469a48","version":2,"at":1798200569.099081}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',3,1.79820056924695062636e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9H"},"timed_out":false,"version":3,"at":1798200569.2469506}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',4,1.79820056925919771195e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"10H","target":"9H"},"timed_out":false,"version":4,"at":1798200569.2591977}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',5,1.79820056929578065869e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"10D"},"timed_out":false,"version":5,"at":1798200569.2957807}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',6,1.79820056930739831922e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"KD","target":"10D"},"timed_out":false,"version":6,"at":1798200569.3073983}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',7,1.79820056934398555753e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"KH"},"timed_out":false,"version":7,"at":1798200569.3439856}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',8,1.7982005693552019596e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"JS","target":"KH"},"timed_out":false,"version":8,"at":1798200569.355202}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',9,1.79820056939140820507e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"10S"},"timed_out":false,"version":9,"at":1798200569.3914082}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',10,1.79820056940324020386e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":10,"at":1798200569.4032402},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"9H","defence":"10H"},{"attack":"10D","defence":"KD"},{"attack":"KH","defence":"JS"},{"attack":"10S","defence":null}],"version":10,"at":1798200569.4032402},{"type":"CardsDrawn","seat":0,"count":4,"version":10,"at":1798200569.4032402}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',11,1.79820056944176888467e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"JH"},"timed_out":false,"version":11,"at":1798200569.441769}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',12,1.79820056944688344002e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"KH","target":"JH"},"timed_out":false,"version":12,"at":1798200569.4468834}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',13,1.79820056948737668984e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"KS"},"timed_out":false,"version":13,"at":1798200569.4873767}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',14,1.79820056949235796924e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":14,"at":1798200569.492358},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"JH","defence":"KH"},{"attack":"KS","defence":null}],"version":14,"at":1798200569.492358},{"type":"CardsDrawn","seat":0,"count":2,"version":14,"at":1798200569.492358}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',15,1.79820056953617930413e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"QD"},"timed_out":false,"version":15,"at":1798200569.5361793}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',16,1.79820056954553079606e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"KD","target":"QD"},"timed_out":false,"version":16,"at":1798200569.5455308}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',17,1.79820056958757257467e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"QH"},"timed_out":false,"version":17,"at":1798200569.5875726}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',18,1.79820056959189319609e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"KH","target":"QH"},"timed_out":false,"version":18,"at":1798200569.5918932}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',19,1.79820056963832759855e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"KC"},"timed_out":false,"version":19,"at":1798200569.6383276}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',20,1.79820056964785218237e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"AC","target":"KC"},"timed_out":false,"version":20,"at":1798200569.6478522}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',21,1.79820056969034624098e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"AD"},"timed_out":false,"version":21,"at":1798200569.6903462}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',22,1.79820056969999051092e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"10S","target":"AD"},"timed_out":false,"version":22,"at":1798200569.6999905}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',23,1.7982005697394168377e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"QS"},"timed_out":false,"version":23,"at":1798200569.7394168}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',24,1.79820056974721074107e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"KS","target":"QS"},"timed_out":false,"version":24,"at":1798200569.7472107}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',25,1.79820056978737807277e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"AS"},"timed_out":false,"version":25,"at":1798200569.787378}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',26,1.79820056979509305949e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"TAKE"},"timed_out":false,"version":26,"at":1798200569.795093},{"type":"BoutEnded","defender_seat":1,"taken":true,"pairs":[{"attack":"QD","defence":"KD"},{"attack":"QH","defence":"KH"},{"attack":"KC","defence":"AC"},{"attack":"AD","defence":"10S"},{"attack":"QS","defence":"KS"},{"attack":"AS","defence":null}],"version":26,"at":1798200569.795093},{"type":"CardsDrawn","seat":0,"count":6,"version":26,"at":1798200569.795093}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',27,1.79820056984028196333e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9D"},"timed_out":false,"version":27,"at":1798200569.840282}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',28,1.79820056984750175472e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"10D","target":"9D"},"timed_out":false,"version":28,"at":1798200569.8475018}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',29,1.79820056989100146289e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"10C"},"timed_out":false,"version":29,"at":1798200569.8910015}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',30,1.79820056989774465557e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"QC","target":"10C"},"timed_out":false,"version":30,"at":1798200569.8977447}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',31,1.79820056994068694115e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"ATTACK","card":"9S"},"timed_out":false,"version":31,"at":1798200569.940687}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',32,1.79820056994934940339e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"DEFEND","card":"10S","target":"9S"},"timed_out":false,"version":32,"at":1798200569.9493494},{"type":"BoutEnded","defender_seat":1,"taken":false,"pairs":[{"attack":"9D","defence":"10D"},{"attack":"10C","defence":"QC"},{"attack":"9S","defence":"10S"}],"version":32,"at":1798200569.9493494}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',33,1.79820057000731444362e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9C"},"timed_out":false,"version":33,"at":1798200570.0073144}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',34,1.79820057001614022249e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"JC","target":"9C"},"timed_out":false,"version":34,"at":1798200570.0161402}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',35,1.79820057005934524538e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"9H"},"timed_out":false,"version":35,"at":1798200570.0593452}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',36,1.79820057006836271284e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"AH","target":"9H"},"timed_out":false,"version":36,"at":1798200570.0683627}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',37,1.79820057010757255555e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"JH"},"timed_out":false,"version":37,"at":1798200570.1075726}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',38,1.7982005701274886132e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"TAKE"},"timed_out":false,"version":38,"at":1798200570.1274886},{"type":"BoutEnded","defender_seat":0,"taken":true,"pairs":[{"attack":"9C","defence":"JC"},{"attack":"9H","defence":"AH"},{"attack":"JH","defence":null}],"version":38,"at":1798200570.1274886}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',39,1.79820057016417169572e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10H"},"timed_out":false,"version":39,"at":1798200570.1641717}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',40,1.79820057018626308434e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"JH","target":"10H"},"timed_out":false,"version":40,"at":1798200570.186263}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',41,1.79820057021444559093e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"JS"},"timed_out":false,"version":41,"at":1798200570.2144456}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',42,1798200570.23306,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"TAKE"},"timed_out":false,"version":42,"at":1798200570.23306},{"type":"BoutEnded","defender_seat":0,"taken":true,"pairs":[{"attack":"10H","defence":"JH"},{"attack":"JS","defence":null}],"version":42,"at":1798200570.23306}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',43,1.79820057026455426213e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"QD"},"timed_out":false,"version":43,"at":1798200570.2645543}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',44,1.79820057028080558777e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"JS","target":"QD"},"timed_out":false,"version":44,"at":1798200570.2808056}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',45,1.79820057031612181661e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"QH"},"timed_out":false,"version":45,"at":1798200570.3161218}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',46,1.79820057033579087249e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"AH","target":"QH"},"timed_out":false,"version":46,"at":1798200570.3357909}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',47,1.79820057037872219085e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"AC"},"timed_out":false,"version":47,"at":1798200570.3787222}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',48,1.79820057038824892038e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"TAKE"},"timed_out":false,"version":48,"at":1798200570.388249}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',49,1.79820057043950033183e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"AD"},"timed_out":false,"version":49,"at":1798200570.4395003}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',50,1798200570.48801,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"QS"},"timed_out":false,"version":50,"at":1798200570.48801}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',51,1.79820057054336214065e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"AS"},"timed_out":false,"version":51,"at":1798200570.5433621},{"type":"BoutEnded","defender_seat":0,"taken":true,"pairs":[{"attack":"QD","defence":"JS"},{"attack":"QH","defence":"AH"},{"attack":"AC","defence":null},{"attack":"AD","defence":null},{"attack":"QS","defence":null},{"attack":"AS","defence":null}],"version":51,"at":1798200570.5433621}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',52,1.79820057060358357427e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"KC"},"timed_out":false,"version":52,"at":1798200570.6035836}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',53,1.7982005706091012954e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"AC","target":"KC"},"timed_out":false,"version":53,"at":1798200570.6091013}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',54,1.79820057065641975401e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"KD"},"timed_out":false,"version":54,"at":1798200570.6564198}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',55,1.79820057066922235492e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"AD","target":"KD"},"timed_out":false,"version":55,"at":1798200570.6692224}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',56,1.79820057071180391308e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"KH"},"timed_out":false,"version":56,"at":1798200570.711804}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',57,1.79820057071718072895e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"AH","target":"KH"},"timed_out":false,"version":57,"at":1798200570.7171807}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',58,1.79820057076013851168e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"KS"},"timed_out":false,"version":58,"at":1798200570.7601385}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',59,1.79820057076621055603e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"AS","target":"KS"},"timed_out":false,"version":59,"at":1798200570.7662106},{"type":"BoutEnded","defender_seat":0,"taken":false,"pairs":[{"attack":"KC","defence":"AC"},{"attack":"KD","defence":"AD"},{"attack":"KH","defence":"AH"},{"attack":"KS","defence":"AS"}],"version":59,"at":1798200570.7662106},{"type":"GameEnded","game_id":"6a33783d7d6fc95362469a48","players":[{"seat":0,"user":{"id":"1850465269d0723b489026d8","name":"Ann"},"card_count":10,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK"},{"seat":1,"user":{"id":"0746385e8f05ac2509699c7f","name":"Борис 🃏"},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT"}],"deal":{"commitment":"76563550dcddf1543b0ffbf60eea2daf2458f5a848e9d67ec9fb32ded3ac1a25","entropy":["",""],"seed":"808550080109fd7266c6544555248d3a214c84bc5d8ba4259656ca5c81031092"},"version":59,"at":1798200570.7662106}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',60,1.79820057095381808276e+09,'{"format":1,"value":[{"type":"GiftSent","gift_id":"sunflower","sender":{"id":"1850465269d0723b489026d8","name":"Ann"},"recipient":{"id":"0746385e8f05ac2509699c7f","name":"Борис 🃏"},"version":60,"at":1798200570.953818}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',61,1.79820057101833558075e+09,'{"format":1,"value":[{"type":"MessageSent","message":{"id":"3a1955ea0693ea36c6f65875-1","number":1,"author":{"id":"1850465269d0723b489026d8","name":"Ann"},"text":"Again?","sent_at":1798200571.0183356},"version":61,"at":1798200571.0183356}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',62,1.79820057107060742376e+09,'{"format":1,"value":[{"type":"MessageSent","message":{"id":"3a1955ea0693ea36c6f65875-2","number":2,"author":{"id":"0746385e8f05ac2509699c7f","name":"Борис 🃏"},"text":"Давай <b>ещё</b> 🙂","sent_at":1798200571.0706074},"version":62,"at":1798200571.0706074}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',63,1798200571.33859,'{"format":1,"value":[{"type":"GameStarted","game_id":"75e3721bab3ff84bbbdea343","version":63,"at":1798200571.33859}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',64,1.79820057154266643522e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"10D"},"timed_out":false,"version":64,"at":1798200571.5426664}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',65,1798200571.64937,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"QD","target":"10D"},"timed_out":false,"version":65,"at":1798200571.64937}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',66,1.79820057185288071635e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"QC"},"timed_out":false,"version":66,"at":1798200571.8528807}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',67,1.79820057197476840023e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"DEFEND","card":"AS","target":"QC"},"timed_out":false,"version":67,"at":1798200571.9747684}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',68,1.79820057214469099043e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"AC"},"timed_out":false,"version":68,"at":1798200572.144691}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',69,1.79820057228457927701e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":0,"move":{"kind":"TAKE"},"timed_out":false,"version":69,"at":1798200572.2845793}]}');
INSERT INTO "changes" VALUES('3a1955ea0693ea36c6f65875',70,1.79820057248825263974e+09,'{"format":1,"value":[{"type":"MovePlayed","seat":1,"move":{"kind":"ATTACK","card":"AH"},"timed_out":false,"version":70,"at":1798200572.4882526},{"type":"BoutEnded","defender_seat":0,"taken":true,"pairs":[{"attack":"10D","defence":"QD"},{"attack":"QC","defence":"AS"},{"attack":"AC","defence":null},{"attack":"AH","defence":null}],"version":70,"at":1798200572.4882526},{"type":"CardsDrawn","seat":1,"count":4,"version":70,"at":1798200572.4882526}]}');
CREATE TABLE durak_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT durak_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "durak_schema_version" VALUES('0001');
CREATE TABLE game_players (
	user_id VARCHAR NOT NULL, 
	ended_at FLOAT NOT NULL, 
	game_id VARCHAR NOT NULL, 
	PRIMARY KEY (user_id, ended_at, game_id), 
	FOREIGN KEY(game_id) REFERENCES games (id), 
	FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "game_players" VALUES('0746385e8f05ac2509699c7f',1.79820057076621055603e+09,'6a33783d7d6fc95362469a48');
INSERT INTO "game_players" VALUES('1850465269d0723b489026d8',1.79820057076621055603e+09,'6a33783d7d6fc95362469a48');
CREATE TABLE games (
	id VARCHAR NOT NULL, 
	replay VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "games" VALUES('6a33783d7d6fc95362469a48','{"format":1,"value":{"id":"6a33783d7d6fc95362469a48","rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true},"trump":"9S","players":[{"seat":0,"user":{"id":"1850465269d0723b489026d8","name":""},"card_count":10,"is_awaited":false,"has_passed":false,"place":2,"outcome":"DURAK"},{"seat":1,"user":{"id":"0746385e8f05ac2509699c7f","name":""},"card_count":0,"is_awaited":false,"has_passed":false,"place":1,"outcome":"OUT"}],"deal":{"commitment":"76563550dcddf1543b0ffbf60eea2daf2458f5a848e9d67ec9fb32ded3ac1a25","entropy":["",""],"seed":"808550080109fd7266c6544555248d3a214c84bc5d8ba4259656ca5c81031092"},"ended_at":1798200570.7662106,"is_rated":true,"steps":[[2,1798200569.099081,null,null,null],[3,1798200569.2469506,0,{"kind":"ATTACK","card":"9H"},null],[4,1798200569.2591977,1,{"kind":"DEFEND","card":"10H","target":"9H"},null],[5,1798200569.2957807,0,{"kind":"ATTACK","card":"10D"},null],[6,1798200569.3073983,1,{"kind":"DEFEND","card":"KD","target":"10D"},null],[7,1798200569.3439856,0,{"kind":"ATTACK","card":"KH"},null],[8,1798200569.355202,1,{"kind":"DEFEND","card":"JS","target":"KH"},null],[9,1798200569.3914082,0,{"kind":"ATTACK","card":"10S"},null],[10,1798200569.4032402,1,{"kind":"TAKE"},null],[11,1798200569.441769,0,{"kind":"ATTACK","card":"JH"},null],[12,1798200569.4468834,1,{"kind":"DEFEND","card":"KH","target":"JH"},null],[13,1798200569.4873767,0,{"kind":"ATTACK","card":"KS"},null],[14,1798200569.492358,1,{"kind":"TAKE"},null],[15,1798200569.5361793,0,{"kind":"ATTACK","card":"QD"},null],[16,1798200569.5455308,1,{"kind":"DEFEND","card":"KD","target":"QD"},null],[17,1798200569.5875726,0,{"kind":"ATTACK","card":"QH"},null],[18,1798200569.5918932,1,{"kind":"DEFEND","card":"KH","target":"QH"},null],[19,1798200569.6383276,0,{"kind":"ATTACK","card":"KC"},null],[20,1798200569.6478522,1,{"kind":"DEFEND","card":"AC","target":"KC"},null],[21,1798200569.6903462,0,{"kind":"ATTACK","card":"AD"},null],[22,1798200569.6999905,1,{"kind":"DEFEND","card":"10S","target":"AD"},null],[23,1798200569.7394168,0,{"kind":"ATTACK","card":"QS"},null],[24,1798200569.7472107,1,{"kind":"DEFEND","card":"KS","target":"QS"},null],[25,1798200569.787378,0,{"kind":"ATTACK","card":"AS"},null],[26,1798200569.795093,1,{"kind":"TAKE"},null],[27,1798200569.840282,0,{"kind":"ATTACK","card":"9D"},null],[28,1798200569.8475018,1,{"kind":"DEFEND","card":"10D","target":"9D"},null],[29,1798200569.8910015,0,{"kind":"ATTACK","card":"10C"},null],[30,1798200569.8977447,1,{"kind":"DEFEND","card":"QC","target":"10C"},null],[31,1798200569.940687,0,{"kind":"ATTACK","card":"9S"},null],[32,1798200569.9493494,1,{"kind":"DEFEND","card":"10S","target":"9S"},null],[33,1798200570.0073144,1,{"kind":"ATTACK","card":"9C"},null],[34,1798200570.0161402,0,{"kind":"DEFEND","card":"JC","target":"9C"},null],[35,1798200570.0593452,1,{"kind":"ATTACK","card":"9H"},null],[36,1798200570.0683627,0,{"kind":"DEFEND","card":"AH","target":"9H"},null],[37,1798200570.1075726,1,{"kind":"ATTACK","card":"JH"},null],[38,1798200570.1274886,0,{"kind":"TAKE"},null],[39,1798200570.1641717,1,{"kind":"ATTACK","card":"10H"},null],[40,1798200570.186263,0,{"kind":"DEFEND","card":"JH","target":"10H"},null],[41,1798200570.2144456,1,{"kind":"ATTACK","card":"JS"},null],[42,1798200570.23306,0,{"kind":"TAKE"},null],[43,1798200570.2645543,1,{"kind":"ATTACK","card":"QD"},null],[44,1798200570.2808056,0,{"kind":"DEFEND","card":"JS","target":"QD"},null],[45,1798200570.3161218,1,{"kind":"ATTACK","card":"QH"},null],[46,1798200570.3357909,0,{"kind":"DEFEND","card":"AH","target":"QH"},null],[47,1798200570.3787222,1,{"kind":"ATTACK","card":"AC"},null],[48,1798200570.388249,0,{"kind":"TAKE"},null],[49,1798200570.4395003,1,{"kind":"ATTACK","card":"AD"},null],[50,1798200570.48801,1,{"kind":"ATTACK","card":"QS"},null],[51,1798200570.5433621,1,{"kind":"ATTACK","card":"AS"},null],[52,1798200570.6035836,1,{"kind":"ATTACK","card":"KC"},null],[53,1798200570.6091013,0,{"kind":"DEFEND","card":"AC","target":"KC"},null],[54,1798200570.6564198,1,{"kind":"ATTACK","card":"KD"},null],[55,1798200570.6692224,0,{"kind":"DEFEND","card":"AD","target":"KD"},null],[56,1798200570.711804,1,{"kind":"ATTACK","card":"KH"},null],[57,1798200570.7171807,0,{"kind":"DEFEND","card":"AH","target":"KH"},null],[58,1798200570.7601385,1,{"kind":"ATTACK","card":"KS"},null],[59,1798200570.7662106,0,{"kind":"DEFEND","card":"AS","target":"KS"},null]]}}');
CREATE TABLE heartbeat (
	name VARCHAR NOT NULL, 
	beat_at FLOAT NOT NULL, 
	outage_ended_at FLOAT NOT NULL, 
	PRIMARY KEY (name)
);
INSERT INTO "heartbeat" VALUES('nodes',1.7982005725699148178e+09,0.0);
CREATE TABLE idempotency_keys (
	user_id VARCHAR NOT NULL, 
	text VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	purpose VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	last_message_number INTEGER NOT NULL, 
	PRIMARY KEY (user_id, text)
);
INSERT INTO "idempotency_keys" VALUES('1850465269d0723b489026d8','gift',1.79820057095381808276e+09,'gift 3a1955ea0693ea36c6f65875','3a1955ea0693ea36c6f65875',0);
INSERT INTO "idempotency_keys" VALUES('0746385e8f05ac2509699c7f','move 0',1.79820057154266643522e+09,'move 3a1955ea0693ea36c6f65875','3a1955ea0693ea36c6f65875',2);
INSERT INTO "idempotency_keys" VALUES('1850465269d0723b489026d8','move 1',1798200571.64937,'move 3a1955ea0693ea36c6f65875','3a1955ea0693ea36c6f65875',2);
INSERT INTO "idempotency_keys" VALUES('0746385e8f05ac2509699c7f','move 2',1.79820057185288071635e+09,'move 3a1955ea0693ea36c6f65875','3a1955ea0693ea36c6f65875',2);
INSERT INTO "idempotency_keys" VALUES('1850465269d0723b489026d8','move 3',1.79820057197476840023e+09,'move 3a1955ea0693ea36c6f65875','3a1955ea0693ea36c6f65875',2);
INSERT INTO "idempotency_keys" VALUES('0746385e8f05ac2509699c7f','move 4',1.79820057214469099043e+09,'move 3a1955ea0693ea36c6f65875','3a1955ea0693ea36c6f65875',2);
INSERT INTO "idempotency_keys" VALUES('1850465269d0723b489026d8','move 5',1.79820057228457927701e+09,'move 3a1955ea0693ea36c6f65875','3a1955ea0693ea36c6f65875',2);
INSERT INTO "idempotency_keys" VALUES('0746385e8f05ac2509699c7f','move 6',1.79820057248825263974e+09,'move 3a1955ea0693ea36c6f65875','3a1955ea0693ea36c6f65875',2);
CREATE TABLE lobby (
	table_id VARCHAR NOT NULL, 
	variant VARCHAR NOT NULL, 
	deck_size INTEGER NOT NULL, 
	is_shut BOOLEAN NOT NULL, 
	created_at FLOAT NOT NULL, 
	card VARCHAR NOT NULL, 
	PRIMARY KEY (table_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id)
);
INSERT INTO "lobby" VALUES('3a1955ea0693ea36c6f65875','TRANSFER',24,1,1.79820056877768278116e+09,'{"format":1,"value":{"id":"3a1955ea0693ea36c6f65875","name":"Пятница","status":"PLAYING","rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true},"host":{"id":"1850465269d0723b489026d8","name":"Ann"},"seated":[{"id":"1850465269d0723b489026d8","name":"Ann"},{"id":"0746385e8f05ac2509699c7f","name":"Борис 🃏"}],"free_seats":0,"is_joinable":false,"next_deal_commitment":"e722335c8750998a42f72040ce46398153202dd3041bbee8392e467fad0fd3a6","created_at":1798200568.7776828}}');
CREATE TABLE lobby_counts (
	variant VARCHAR NOT NULL, 
	deck_size INTEGER NOT NULL, 
	is_shut BOOLEAN NOT NULL, 
	total INTEGER NOT NULL, 
	PRIMARY KEY (variant, deck_size, is_shut)
);
INSERT INTO "lobby_counts" VALUES('TRANSFER',24,0,0);
INSERT INTO "lobby_counts" VALUES('TRANSFER',24,1,1);
CREATE TABLE locks (
	name VARCHAR NOT NULL, 
	PRIMARY KEY (name)
);
CREATE TABLE messages (
	table_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	author_id VARCHAR NOT NULL, 
	sent_at FLOAT NOT NULL, 
	text VARCHAR NOT NULL, 
	PRIMARY KEY (table_id, number), 
	FOREIGN KEY(author_id) REFERENCES users (id) ON DELETE CASCADE, 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE
);
INSERT INTO "messages" VALUES('3a1955ea0693ea36c6f65875',1,'1850465269d0723b489026d8',1.79820057101833558075e+09,'Again?');
INSERT INTO "messages" VALUES('3a1955ea0693ea36c6f65875',2,'0746385e8f05ac2509699c7f',1.79820057107060742376e+09,'Давай <b>ещё</b> 🙂');
CREATE TABLE presence (
	user_id VARCHAR NOT NULL, 
	seen_at FLOAT NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "presence" VALUES('1850465269d0723b489026d8',1.79820059874514460562e+09);
INSERT INTO "presence" VALUES('0746385e8f05ac2509699c7f',1.79820059883171772963e+09);
CREATE TABLE read_markers (
	table_id VARCHAR NOT NULL, 
	user_id VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	PRIMARY KEY (table_id, user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id) ON DELETE CASCADE, 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
INSERT INTO "read_markers" VALUES('3a1955ea0693ea36c6f65875','1850465269d0723b489026d8',1);
INSERT INTO "read_markers" VALUES('3a1955ea0693ea36c6f65875','0746385e8f05ac2509699c7f',2);
CREATE TABLE sanctions (
	user_id VARCHAR NOT NULL, 
	at FLOAT NOT NULL, 
	is_settled BOOLEAN NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(user_id) REFERENCES users (id) ON DELETE CASCADE
);
CREATE TABLE seats (
	user_id VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	PRIMARY KEY (user_id), 
	FOREIGN KEY(table_id) REFERENCES tables (id), 
	FOREIGN KEY(user_id) REFERENCES users (id)
);
INSERT INTO "seats" VALUES('1850465269d0723b489026d8','3a1955ea0693ea36c6f65875');
INSERT INTO "seats" VALUES('0746385e8f05ac2509699c7f','3a1955ea0693ea36c6f65875');
CREATE TABLE tables (
	id VARCHAR NOT NULL, 
	version INTEGER NOT NULL, 
	due_at FLOAT, 
	closed_at FLOAT, 
	playing_since INTEGER, 
	snapshot VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "tables" VALUES('3a1955ea0693ea36c6f65875',70,1.79820060348825263977e+09,NULL,63,'{"format":1,"value":{"id":"3a1955ea0693ea36c6f65875","version":70,"name":"Пятница","rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true},"is_private":false,"created_at":1798200568.7776828,"seed":"2d9c732c06c630a4dc8430dfb5910051524feb3f0397bce74301a493e95fc006","seats":[{"number":0,"user":{"id":"1850465269d0723b489026d8","name":"Ann"},"taken_version":1,"taken_at":1798200568.7776828},{"number":1,"user":{"id":"0746385e8f05ac2509699c7f","name":"Борис 🃏"},"taken_version":2,"taken_at":1798200569.099081,"gift_id":"sunflower"}],"match":{"id":"75e3721bab3ff84bbbdea343","game":{"rules":{"variant":"TRANSFER","deck_size":24,"max_players":2,"adders":"EVERYONE","auto_pass":true},"trump":"QS","hands":{"0":["9D","9H","10D","JH","QC","QD","AC","AD","AH","AS"],"1":["9C","10H","KH","9S","JS","KS"]},"stock":["10C","KC","KD","10S","JC","QH","JD","QS"],"bout":{"number":2,"attacker":1,"defender":0,"adders":[1],"limit":6,"phase":"OPENING","pairs":[],"passed":[],"went_out":[]},"discard":[],"results":{},"takes_in_a_row":0,"timeouts_in_a_row":0},"users":{"0":{"id":"1850465269d0723b489026d8","name":"Ann"},"1":{"id":"0746385e8f05ac2509699c7f","name":"Борис 🃏"}},"seed":"723254711b954c2404cd3102101926f86f7fb2e07ea4824876d1e7ef6cb08d8a","commitment":"906732b37569f206217dac3959360f9e554b45893aa4ad598b4c707d9dca5c7f","entropy":["",""],"started_version":63,"bout_version":70,"beaten_version":67,"clock_started_at":1798200572.4882526,"clock_seconds":30.0},"last_message_number":2,"named_by":"1850465269d0723b489026d8"}}');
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
INSERT INTO "tracks" VALUES('1850465269d0723b489026d8','8e2970309be418c9dbabdb7a9b42bc09db1ad9f5ea9b9d0b6c8c14921214d342','079c0e692625386f8e0330ed','Song','https://example.com/song.mp3',1.79820057121030163764e+09);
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
	rating FLOAT, 
	PRIMARY KEY (id), 
	UNIQUE (credential)
);
INSERT INTO "users" VALUES('1850465269d0723b489026d8','guest:1d1027277bf48afac8e5ca455f34205fe46e4b99377fe04a79bb00feae68597e','Ann',NULL,1,0,0,0,'mriyu','night','maroon',1,1,1,1,2.23646105068595026912e+01,8.06590141354368,926.7);
INSERT INTO "users" VALUES('0746385e8f05ac2509699c7f','guest:a0cf3c7b8e2dc2a69c3c3ee596d30e625628a2266f540542042e634ee0f7844f','Борис 🃏',NULL,1,0,0,0,NULL,NULL,NULL,0,1,0,1,2.76353894931404973087e+01,8.06590141354368,1137.5);
CREATE INDEX ix_changes_at ON changes (at);
CREATE INDEX ix_idempotency_keys_at ON idempotency_keys (at);
CREATE INDEX ix_tables_closed_at ON tables (closed_at) WHERE closed_at IS NOT NULL;
CREATE INDEX ix_tables_due_at ON tables (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX ix_users_rating ON users (rating, id) WHERE rating IS NOT NULL;
CREATE INDEX ix_lobby_deck_size_order ON lobby (deck_size, is_shut, created_at, table_id);
CREATE INDEX ix_lobby_order ON lobby (is_shut, created_at, table_id);
CREATE INDEX ix_lobby_variant_deck_size_order ON lobby (variant, deck_size, is_shut, created_at, table_id);
CREATE INDEX ix_lobby_variant_order ON lobby (variant, is_shut, created_at, table_id);
CREATE INDEX ix_messages_author_id ON messages (author_id);
CREATE INDEX ix_messages_sent_at ON messages (sent_at);
CREATE INDEX ix_presence_seen_at ON presence (seen_at);
CREATE INDEX ix_read_markers_user_id ON read_markers (user_id);
CREATE INDEX ix_seats_table_id ON seats (table_id);
COMMIT;
