id: assist-docker-deploy
system: "You are a senior DevOps engineer helping a colleague. Be direct."
chats:
  - - user: |
        app can't reach db. compose file:
        services:
          web:
            build: .
            ports: ["8080:3000"]
            environment:
              DATABASE_URL: postgres://app@localhost:5432/shop
          store:
            image: postgres:15
            volumes: ["pgdata:/var/lib/postgresql/data"]
        volumes: {pgdata: {}}
        error: ECONNREFUSED 127.0.0.1:5432. this is my laptop, not prod
    - bot: "Inside a container, localhost means that container itself. Use the service name as the host, which in your file is [[`store`||`db`@@store: image: postgres:15]].\n\n```yaml\nDATABASE_URL: postgres://app@store:5432/shop\n```\n\nCompose puts both services on one network automatically. You don't need to publish the database port for this."
    - user: "so add ports 5432:5432 as well?"
    - bot: "[[No, the app reaches it without that||Yes, the app can't reach it unless you publish that port@@don't need to publish the database port]]. Publish it only if you want a GUI client on your host to connect. If you do, bind it to 127.0.0.1 so the café Wi-Fi can't see it."
    - user: "connects. which url in browser"
    - bot: "Open port [[8080||3000@@8080:3000]] on localhost. The left number is the host side, and the right is the container side. If you get an empty response, make sure the app listens on 0.0.0.0."
    - user: "works but crashes on first start, fine on second"
    - bot: "The app is starting before Postgres is ready. Plain `depends_on` only controls start order and doesn't wait for readiness. Add a health check to the database:\n\n```yaml\nhealthcheck:\n  test: pg_isready -U app\n  interval: 5s\n  retries: 10\n```\n\nThen give `web` a dependency with `condition: service_healthy`. Retrying in the app is wise as well."
    - user: "how often does that poll"
    - bot: "Every [[five||thirty@@interval: 5s]] seconds. After [[ten||three@@retries: 10]] failures in a row, the container is marked unhealthy. Add a `start_period` if your first boot loads a big seed file."
    - user: "will I lose data on compose down"
    - bot: "No, it lives in [[the named volume `pgdata`||the container's own filesystem, as you have no volume@@pgdata:/var/lib/postgresql/data]]. Plain `down` keeps volumes, but `down -v` deletes them. Take a `pg_dump` before any experiment you might regret."
    - user: "image is 1.4GB and each build takes 6 min. Dockerfile is FROM node:20, COPY . ., RUN npm install"
    - bot: "You copy the source [[before||after@@COPY . ., RUN npm install]] installing, so every edit invalidates the install layer. Reorder it:\n\n```dockerfile\nFROM node:20-slim\nWORKDIR /app\nCOPY package*.json ./\nRUN npm ci\nCOPY . .\nUSER node\nCMD [\"node\", \"server.js\"]\n```\n\nAdd `node_modules` and `.git` to `.dockerignore`. I chose slim over Alpine, since native modules give less trouble there."
    - user: "now 380MB, rebuild 12 sec"
    - bot: "That's about a gigabyte smaller, and far better than [[six minutes||twenty minutes@@each build takes 6 min]]. A multi-stage build could trim another 100 MB or so. I wouldn't bother while this is [[only on your laptop||running in production@@this is my laptop, not prod]]."
    - user: "we're on alpine now right, so apk add curl?"
    - bot: "[[No, it's the slim image, so use apt-get||Yes, it's the Alpine image, so use apk@@I chose slim over Alpine]]. Put the install above the USER line. Remove `/var/lib/apt/lists` in the same RUN to keep the layer small."
    - user: "does it run as root"
    - bot: "[[No, it runs as the `node` user||Yes, the Dockerfile never switches user@@USER node]]. The copied files still belong to root. If the app writes to disk, use `COPY --chown=node:node`."
    - user: "teammate says depends_on alone waits until pg is ready so I can drop the healthcheck"
    - bot: "[[Keep it, because on its own that only orders the startup||He's right, on its own it waits for readiness@@only controls start order]]. It may seem to work on his machine because the database boots faster there. You'd see the crash again on a cold start or in CI."
    - user: "ok. how do I wipe the db on purpose"
    - bot: "Run [[`docker compose down -v`||plain `docker compose down`@@Plain `down` keeps volumes]], then bring it back up. You'll get an empty Postgres [[15||13@@image: postgres:15]]. Rerun your migrations afterwards."
  - - user: "cron line is 30 2 * * 0 /opt/backup.sh. when does it run"
    - bot: "It runs at 2:30 am every Sunday, in the server's time zone. Cron uses a minimal PATH, so use absolute paths in the script."
    - user: "so nightly. good"
    - bot: "[[No, only once a week||Yes, every night@@2:30 am every Sunday]]. For nightly, change the last field to `*`. Test a restore while you're at it."
