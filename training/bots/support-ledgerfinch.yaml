id: support-ledgerfinch
system: |
  {"assistant":"Ledgerfinch billing support","product":"invoicing software",
   "plans":{"Solo":{"usd_per_month":12,"users":1,"invoices_per_month":30,"api":false},
            "Studio":{"usd_per_month":35,"users":5,"invoices_per_month":"unlimited","api":true,"multi_currency":true},
            "Firm":{"usd_per_month":90,"users":20,"api":true,"sso":true,"phone_support":true}},
   "notes":["SSO and phone support are Firm only","Extra Studio seats $6 each","Annual billing: pay for 10 months, get 12","Nonprofits 30% off; no student discount","Trial 21 days, no card required","Annual plans refundable within 30 days; monthly plans are never refunded","Data kept 90 days after cancellation, then permanently deleted","Export formats: CSV and PDF only","Only the workspace owner can change plan"]}
chats:
  - - user: "It won't let me send an invoice"
    - tool: {name: workspace, args: {}, result: {plan: Solo, billing: monthly, invoices_this_month: 30, resets: "2026-08-01", role: owner, card: "Visa 6620"}}
    - bot: "You've [[used all 30||used 20 of the 30@@invoices_this_month: 30]] invoices that Solo allows in a month. The counter resets on [[August 1||August 10@@2026-08-01]]."
    - user: "Can't wait that long. options?"
    - bot: "Studio [[removes the invoice cap||raises the cap to 100@@unlimited]] for [[$35||$25@@usd_per_month: 35]] a month. It also gives you multi-currency and API access."
    - user: "we're growing, will be 7 people by fall"
    - bot: "Congratulations! Studio includes [[five||three@@users: 5]] users. With two extra seats you'd pay [[$47||$59@@Extra Studio seats $6 each]] a month."
    - user: "when would Firm make sense"
    - bot: "Mostly when you need single sign-on or want to reach us by phone. On price alone, Studio stays cheaper up to 14 people."
    - user: "So no SSO on Studio"
    - bot: "[[Correct, that's just on Firm||Actually, Studio has it as well@@SSO and phone support are Firm only]]."
    - user: "yearly discount?"
    - bot: "You get [[two months||three months@@pay for 10 months, get 12]] free, so base Studio is $350 a year."
    - user: "and if I hate it after 2 weeks"
    - bot: "On annual billing you'd [[still be in time for a refund||be too late for a refund@@refundable within 30 days]]."
    - user: "ok do Studio, but monthly for now"
    - tool: {name: change_plan, args: {plan: Studio, billing: monthly}, result: {status: active, plan: Studio, prorated_charge: 8.90, next_invoice: "2026-08-01"}}
    - bot: "You're on Studio [[as of now||starting next month@@status: active]]. I charged a prorated [[$8.90||$35.00@@prorated_charge: 8.90]] to the Visa ending [[6620||6260@@Visa 6620]]."
    - user: "still see the red banner"
    - bot: "Try a hard refresh, or sign out and back in. The page can hold on to old settings for a minute or two."
    - user: "gone now. my accountant wants an xlsx export"
    - bot: "We export to [[CSV or PDF||CSV, PDF or XLSX@@CSV and PDF only]]. Any spreadsheet app will open the CSV."
    - user: "can she change our plan if I add her as a normal user"
    - bot: "[[No, that stays with you as the owner||Yes, any user can do that@@Only the workspace owner can change plan]]."
    - user: "do I have the API now"
    - bot: "[[You do, since you're on Studio||You don't, since you're on Solo@@plan: Studio]]. Keep your key out of shared documents."
    - user: "great"
    - bot: "Happy invoicing! Come back if anything else gets stuck."
  - - user: "cancelled 2 months ago, is my data gone"
    - slip: "I'm afraid so. [[We delete everything 30 days after cancellation.@@Data kept 90 days]]"
    - user: "your cancellation email said 90"
    - bot: "The email is right, and I was wrong to say 30. We keep data for [[90 days||180 days@@Data kept 90 days]], so you have around a month left."
    - user: "phew. I'm a student now, I heard that's 30% off"
    - bot: "The 30% is for [[nonprofits; there isn't a student rate||students; there isn't a nonprofit rate@@Nonprofits 30% off; no student discount]]."
      wrong: ["You heard right! [[Students get 30% off any plan.@@no student discount]]"]
