/**
 * The words in which one language says that a job is closed. Their order in a sentence does not matter. Each field
 * lists phrases between commas, with `(a|b)` for a choice, `?` for an optional part, `*` for any ending and `#` for a
 * number.  Case and accents are ignored, so the French "clôturé" (closed) needs a verb to tell it from "clôture" (closing date).
 */
export interface Language {
  /** What closes: the job, its advertisement, the applications. */
  job: string;
  ended: string;
  /** Words that change nothing: "sorry", "this", "has been". A sentence with any other word deletes nothing. */
  filler: string;
  /** Words that make a sentence a condition or a plan: "until the position is filled". */
  unless: string;
  /** Words in what usually follows a notice: thanks, or a pointer to other jobs. */
  sequel: string;
  /** Words on a link or button for applying. */
  apply: string;
  /** Its words are not set apart by spaces, or take their endings without one. */
  isUnspaced?: true;
}

export const LANGUAGES: Record<string, Language> = {
  english: {
    job: 'job( (post|ad|offer|description|announcement))?( #)?, position, role, vacancy, opening, posting, listing, requisition( #)?, opportunity, advert(isement)?, internship, applications, applicants, candidates, submissions, application (period|window|process|deadline), deadline, closing date, recruitment, hiring, longer apply, this application',
    ended:
      "filled, closed, expired, removed, withdrawn, cancell?ed, archived, unpublished, deactivated, inactive, ended, has passed, taken (down|offline), no longer (be |being )?(available|open|active|live|listed|posted|published|online|advertised|vacant|valid|exists|accept*|taking|hiring|recruiting|apply), (not|isn't|aren't) (currently )?(accepting|taking|active), (not|isn't) (available|open) any ?more, stopped accepting, (is|are) (now )?over, concluded, (have|now) passed, no longer (reviewing|considering), (expired|(was|has|been) (closed|removed|filled)) on ([a-z]+ ){0,2}#[a-z]* ([a-z]+ )?#( #)?",
    filler:
      "this, that, the, is, are, was, has, have, been, we, we're, we've, it, now, already, currently, for, to, or, and, new, any ?more, sorry, unfortunately, w?h?oops, but, please note, note, update, status, looks like, at this time, you can, you('re| are| were) (looking for|trying to (view|apply (for|to))), you requested, by the (employer|company|recruiter|advertiser), thanks?( you)? for your interest, does not exist, # days ago, either, to apply, the (employer|company), not found, important, info(rmation)?, notice, attention",
    unless:
      'if, when, once, until, till, unless, after, before, while, whether, as soon as, should, will, would, may, be filled, report, mark as, agenc*, temporarily, try again, re-?open*, extended, still',
    sequel:
      'thanks?, sorry, luck, other, similar, jobs, roles, positions, vacancies, openings, opportunities, listings, careers, search, browse, explore, check (back|out), alerts?, talent, home ?page, for reference, future, see our, see all, view all, find more',
    apply: "apply, (submit|send|start)( [a-z]+)? (application|cv|resume), i'm interested, application form",
  },
  german: {
    job: 'stelle, stellen(anzeige|angebot|ausschreibung|inserat), job(angebot|anzeige)?, position, vakanz, ausschreibung, anzeige, inserat, bewerbung(en|sfrist|sphase|sverfahren|szeitraum)?',
    ended:
      'besetzt, vergeben, abgelaufen, geschlossen, beendet, deaktiviert, archiviert, entfernt, zurückgezogen, nicht (mehr|länger) (verfügbar|aktiv|aktuell|online|offen|vakant|ausgeschrieben|gültig|vorhanden|möglich|zur verfügung), existiert (leider )?nicht mehr, (werden )?keine (weiteren )?bewerbungen mehr( angenommen| an| entgegen| möglich)?, abgeschlossen, gelöscht, verstrichen, gibt es (leider )?nicht mehr',
    filler:
      'diese*, die, der, das, eine, ist, sind, wurde, worden, steht, es, wir, haben, nehmen, für, auf, oder, leider, bereits, schon, inzwischen, mittlerweile, tut uns leid, schade, hinweis, status, von ihnen, gesuchte, gewünschte, sie suchen, vielen dank für ihr interesse, vom (arbeitgeber|unternehmen), nicht gefunden, (am|seit dem) # # #',
    unless:
      'wenn, falls, sobald, solange, bis, bevor, ob, soll, sollte, wird, vorübergehend, später, wieder, verlängert, melden, nachdem, noch nicht',
    sequel:
      'dank*, ähnliche*, andere*, weitere*, aktuellen, stellen, stellenangebote*, jobs, suche, initiativ*, startseite, übersicht',
    apply: 'bewerben, bewirb, (online-?|zur )bewerbung, bewerbung (absenden|senden|starten)',
  },
  french: {
    job: "(offre|annonce)( d'emploi| de stage)?, poste, emploi, candidatures?, recrutement, postuler",
    ended:
      "pourvue?s?, (expiré|clôturé|fermé|retiré|supprimé|archivé|désactivé|terminé)es?, (a|est|sont|été|déjà|désormais|recrutement) (expiré|clôturé|fermé|retiré|supprimé|archivé|désactivé|terminé|close?)s?, candidatures closes, plus (disponible|acti(f|ve)|en ligne|d'actualité|à pourvoir|valable|ouverte?s?|acceptées), n'existe plus, n'accept* plus, dépubliée?, dépassée, plus possible",
    filler:
      'ce, cet, cette, le, la, les, l, n, ne, de, est, sont, a, ont, été, pour, ou, nous, sommes, déjà, désormais, désolée?s?, malheureusement, oups, statut, que vous (re)?cherchez, demandée?, mais, trop tard, que vous souhaitez consulter, recherchée?, par le recruteur',
    unless:
      'si, quand, lorsqu*, dès qu*, une fois, jusqu*, tant que, avant, après, sera, soit, temporairement, réessayer, rouvert*, prolong*, signaler',
    sequel: 'merci, autres, similaires, offres, postes, recherche, spontanée, accueil',
    apply: 'postule[rz]?, candidate[rz], (envoyer|déposer) (ma|votre|une) candidature',
  },
  spanish: {
    job: '(oferta|puesto|anuncio)( de (empleo|trabajo))?, vacante, empleo, posición, plaza, convocatoria, solicitudes, candidaturas, postulaciones, inscripciones, proceso de selección, plazo( de (inscripción|solicitud|presentación))?',
    ended:
      '(cubiert|cerrad|caducad|expirad|vencid|finalizad|eliminad|retirad|desactivad)[oa]s?, expiró, caducó, finalizó, ya no (está |se encuentra |se )?(disponible|vigente|activ[oa]|abiert[oa]|existe|acepta*|admite*|recibe*)',
    filler:
      'est[ae], el, la, las, ha, han, sido, fue, se, están, ya, para, de, o, lo sentimos, lamentablemente, estado, que buscas?, pero, más, parece que, gracias por [ts]u interés',
    unless:
      'si, cuando, hasta, una vez, en cuanto, mientras, antes, después, será, temporalmente, más tarde, reabiert*, ampliad*',
    sequel: 'gracias, otr[oa]s, similares, ofertas, vacantes, empleos, busca*, inicio',
    apply: 'inscr[ií]b*, postul*, aplicar?, solicitar, enviar ([a-z]+ )?(candidatura|solicitud|cv)',
  },
  dutch: {
    job: 'vacature, functie, baan, advertentie, sollicitatie(s|termijn|periode|procedure), solliciteren, reageren, reactietermijn',
    ended:
      'vervuld, ingevuld, gesloten, verlopen, verstreken, verwijderd, ingetrokken, niet (meer|langer) (beschikbaar|actief|open|online|mogelijk|actueel|solliciteren|reageren), bestaat niet meer',
    filler:
      'deze, de, het, is, zijn, staat, al, reeds, inmiddels, helaas, sorry, op, voor, of, je, u, kunt, status, die je zoekt',
    unless: 'als, indien, zodra, tot, totdat, wanneer, wordt, tijdelijk, heropend, verlengd',
    sequel: 'bedankt, andere, vergelijkbare, vacatures',
    apply: 'solliciteer, solliciteren, reageer, reageren',
  },
  portuguese: {
    job: 'vaga( de emprego)?, oferta( de emprego)?, anúncio, oportunidade, inscrições, candidaturas, processo seletivo',
    ended:
      '(encerrad|preenchid|expirad|fechad|finalizad|removid|cancelad)[oa]s?, expirou, não (está|se encontra) mais (disponível|ativa|aberta), já não (está|se encontra) (disponível|ativa), não (aceita*|está aceitando) mais, já não aceita*',
    filler:
      'est[ae], ess[ae], a, as, o, foi, foram, estão, já, para, desta, ou, infelizmente, desculpe, lamentamos, ops, que você procura',
    unless:
      'caso, quando, até, assim que, enquanto, antes, após, será, serão, seja, temporariamente, reabert*, prorrogad*',
    sequel: 'obrigad[oa], outras, semelhantes, vagas, ofertas',
    apply: 'candidat(ar|e)(-se|-me)?, inscreva-se, inscrever-se, enviar (candidatura|currículo)',
  },
  italian: {
    job: '(offerta|annuncio)( di lavoro)?, posizione, candidature, selezione, ricerca di personale',
    ended:
      '(scadut|chius|copert|rimoss|conclus|terminat|ritirat)[oae], non (è|sono) più (disponibil[ei]|attiv[oa]|apert[oae]|valid[oa]), non (accett*|si accettano) più',
    filler:
      'quest[oa]?, l, la, le, il, è, sono, stat[oae], già, per, o, purtroppo, (siamo )?spiacenti, ci dispiace, che stai cercando',
    unless: 'se, quando, fino, finché, appena, prima, dopo, sarà, verrà, temporaneamente, riapert*, prorogat*',
    sequel: 'grazie, altr[ei], simili, offerte, annunci, posizioni',
    apply: 'candidati, candidarsi, invia (la tua |il tuo )?(candidatura|cv)',
  },
  polish: {
    job: 'ofert[ay]( pracy)?, ogłoszeni[ea], rekrutacja, stanowisko, nabór, aplikacji, zgłoszeń',
    ended:
      'wygasł[ao], nieaktualn[ae], nieaktywn[ae], zakończon[aey], zakończył*, zamknięt[aey], obsadzone, archiwaln[ae], nie jest już (dostępn|aktualn|aktywn)[ae], nie przyjmuje* już',
    filler:
      'ta, to, tę, tej, jest, już, został[ao]?, się, na, lub, niestety, przepraszamy, przykro nam, pracodawca, zbieranie',
    unless: 'jeśli, jeżeli, gdy, kiedy, dopóki, do czasu, zostanie, będzie, tymczasowo, wznowion*',
    sequel: 'dziękujemy, inne, podobne, oferty, ofert',
    apply: 'aplikuj, aplikować, wyślij (cv|aplikację|zgłoszenie)',
  },
  czech: {
    job: 'nabídk[ay]( práce)?, pozice, inzerátu?, místo, výběrové řízení, nábor',
    ended:
      '(obsazen|ukončen|uzavřen|odstraněn|pozastaven)[aoáéý]?, vypršel[ao]?, skončil[ao]?, neaktivní, není (již |už )?(aktivní|aktuální|dostupn[áý]|k dispozici|platn[áý])',
    filler:
      'tato, tento, toto, tahle, této, je, byl[ao]?, již, už, pracovní, platnost, nebo, bohužel, omlouváme se, je nám líto',
    unless: 'pokud, jestliže, když, dokud, jakmile, bude, dočasně, prodloužen*',
    sequel: 'děkujeme, další, podobné, nabídky',
    apply: 'odpovědět, mám zájem, reagovat, (poslat|odeslat) (životopis|cv|přihlášku)',
  },
  swedish: {
    job: 'tjänst(en)?, jobb(et)?, (jobb|plats)?annons(en)?, ansökningstiden, ansökningar, rekryteringen',
    ended:
      'tillsatt, har tillsatts, stängd, avslutad, borttagen, utgått, (gått|löpt) ut, (inte|ej) längre (tillgängligt?|aktivt?|aktuellt?|öppen|emot)',
    filler: 'den, det, här, denna, detta, är, har, nu, redan, för, eller, tyvärr, vi, tar',
    unless: 'om, när, tills, innan, så snart, kan, kommer, tillfälligt, förlängd',
    sequel: 'tack, andra, liknande, lediga',
    apply: 'ansök, sök (jobbet|tjänsten), skicka (in )?ansökan',
  },
  danish: {
    job: 'stilling(en)?, job(bet)?, (job|stillings)?opslag(et)?, (job)?annoncen?, ansøgningsfristen, ansøgninger',
    ended:
      'besat, udløbet, lukket, fjernet, overskredet, ikke længere (tilgængeligt?|aktivt?|ledigt?|online), modtager ikke længere',
    filler: 'denne, dette, er, blevet, nu, allerede, for, eller, desværre, beklager, vi',
    unless: 'hvis, når, indtil, inden, så snart, bliver, vil, midlertidigt, forlænget, ønskes',
    sequel: 'tak, andre, lignende, ledige',
    apply: 'ansøg, søg (jobbet|stillingen), send ansøgning',
  },
  norwegian: {
    job: 'stilling(en|a)?, jobb(en)?, (stillings)?annonsen?, utlysningen, søknadsfristen, søknader',
    ended: 'besatt, utløpt, utgått, lukket, fjernet, gått ut, ikke lenger (tilgjengelig|aktiv|ledig|imot)',
    filler: 'denne, er, har, blitt, nå, allerede, for, eller, dessverre, beklager, vi, tar',
    unless: 'hvis, dersom, når, inntil, før, så snart, blir, vil, midlertidig, forlenget, ønskes',
    sequel: 'takk, andre, lignende, ledige',
    apply: 'søk (her|nå|på (stillingen|jobben)|stillingen), send søknad',
  },
  turkish: {
    job: '(iş )?ilan(ı|ın|a)?, pozisyon(u|a)?, başvuru(lar|ları|ya|lara)?',
    ended:
      'yayından kaldırıl(dı|mış*), süresi dol(du|muş*), kapan(dı|mış*), kapatıl(dı|mış*), kapalı(dır)?, doldurul(du|muş*), sona er(di|miş*), (aktif|yayında|mevcut) değil*, kabul (etmiyor|edilmiyor|edilmemektedir)',
    filler: 'bu, artık, için, veya, maalesef, üzgünüz, aradığınız',
    unless: 'eğer, kadar, ise, geçici, tekrar',
    sequel: 'teşekkür*, diğer, benzer, ilanlar*',
    apply: 'başvur(un)?, başvuru yap*',
  },
  russian: {
    job: 'ваканси[яию], объявление, позиция, набор, при[её]м (откликов|заявок|резюме), отклики',
    ended:
      'закрыт[ао]?, заверш[её]н[ао]?, удален[ао], (перенесен[ао] |перемещен[ао] )?в архиве?, снят[ао] с публикации, не ?(актуальн|активн)[ао], больше не ?(доступн[ао]|принима*|актуальн[ао]|активн[ао])',
    filler: 'эт[аоу]й?, данная, уже, был[ао]?, на, по, или, находится, к сожалению, извините',
    unless: 'если, когда, пока, как только, после, будет, временно, снова',
    sequel: 'спасибо, другие, похожие, вакансии',
    apply: 'откликнуться, (отправить|подать) (резюме|заявку|отклик)',
  },
  ukrainian: {
    job: 'вакансі[яїю], оголошення, позиція, набір, прийом (відгуків|заявок|резюме)',
    ended:
      'закрит[аоі]й?, завершен[ао], видален[ао], (перенесен[ао] )?в архіві?, не ?(актуальн|активн)[ае], більше не ?(доступн[ае]|прийма*|актуальн[ае]|активн[ае])',
    filler: 'ц[яею], вже, уже, бул[ао], на, або, на жаль, вибачте',
    unless: 'якщо, коли, доки, поки, щойно, після, буде, тимчасово, знову',
    sequel: 'дякуємо, інші, схожі, вакансії',
    apply: 'відгукнутися, (надіслати|подати) (резюме|заявку|відгук)',
  },
  japanese: {
    job: '求人(情報|票)?, 募集(期間)?, 掲載(期間)?, 応募(受付|期間)?, ポジション, 採用, エントリー, お?仕事',
    ended: '終了, 締め?切(り|られ)まし, 受け付けて(おりません|いません), 公開されて(おりません|いません), 充足',
    filler:
      'この, こちらの, 本, 当, お探しの, 現在, 既に, すでに, 受付, は, の, を, が, への, (いた|致)?しました, して(います|おります), させていただきました, となりました, です, た, 申し訳(ございません|ありません)',
    unless: '次第, 場合, 予定, まで, ことが, 終了(日|後|間近), 一時',
    sequel: 'ありがとう, 他の, 一覧, 検索',
    apply: '応募(する|画面|フォーム|へ|はこちら), エントリー',
    isUnspaced: true,
  },
  chinese: {
    job: '[职職]位, [岗崗]位, 職缺, 招聘, 招募, 工作, 申[请請]',
    ended:
      '已[经經]?(关闭|關閉|下线|下線|下架|过期|過期|结束|結束|截止|失效|招满|額滿|停止|暂停), 停止招聘, 不再(接受|招聘|开放|開放)',
    filler: '[该該], 此, 本, [这這][个個], 当前, 很?抱歉, [对對]不起, 您(查看|访问|訪問)的, 信息, 或, 了',
    unless: '如果, 若, 直到, [为為]止, [将將], [暂暫][时時]',
    sequel: '[谢謝], 其[他它], 相似, 更多',
    apply: '申[请請], 投[递遞], [应應][聘徵]',
    isUnspaced: true,
  },
  korean: {
    job: '채용, 공고, 모집, 포지션, 접수, 지원',
    ended: '(마감|종료|만료|삭제)(되었습니다|됐습니다|되었어요|된|됨), 완료되었습니다',
    filler: '이, 가, 은, 는, 본, 해당, 이미, 기간, 입니다, 죄송합니다',
    unless: '경우, 까지, 예정, 수 있, 일시',
    sequel: '감사, 다른, 목록',
    apply: '지원하기, (입사|즉시|홈페이지) ?지원, 지원서 (작성|제출)',
    isUnspaced: true,
  },
};
